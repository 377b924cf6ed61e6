/** The folder of the assets, from the worker's own address. The server declares it before the script. */
declare const ASSETS: string;
