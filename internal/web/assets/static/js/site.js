// What every page has, a table's too.
import "./back.js";
import "./copy.js";
import "./install.js";
