// Package picture makes pictures from parts. A Scene names a place, its light and weather, and who is there; SVG
// composes it into one file, 390 by 200, that holds only the parts that it uses.
//
// # Folders
//
//	art/GAME/places/NAME.svg  one place of a game; two games may each have a place of the same name
//	art/GAME/parts/NAME.svg   a part of that game, which hides a shared part of the same name
//	art/GAME/palettes.txt     that game's colours, laid over the shared ones
//	art/shared/               the parts, palettes and style rules of all games
//	art/default-game.txt      the game that is searched first when a scene names none
//
// # A place
//
// A place is drawn back to front. Its root element describes it, and only the first three attributes are needed:
//
//	data-label    its name in a picker: "The church"
//	data-alt      what is drawn: "A church with a spire, among graves"
//	data-words    words and phrases, between commas, for which Fitting chooses it
//	data-shows    tags and things in it that a table might not want to see, which a scene set there need never mention
//	data-plain    its rank, from 1, among the places that can stand in for such a one
//	data-light    its light when none is asked for, if not day
//	data-palette  a palette to lay over the light's
//	data-weather  "hidden" if the weather cannot be seen from it
//	data-neutral  "true" for the game's one place that suits any words
//
// The landmark must read in the middle 110 rows, and in the middle 230 columns. Out of doors it stands on row 156,
// and the figures stand on row 175.
//
// # Parts
//
// A reference to #NAME that the place does not define itself brings in parts/NAME.svg, without its root element. A
// prop stands on its own origin. NAME.WEATHER.svg, or else NAME.LIGHT.svg, is taken instead if there is one: that
// is how #sun, #sky, #birds and #weather change. A part that defines its own name, such as a gradient or a filter,
// is taken as it is. A room shows #sky and #weather inside a nested svg element, which crops them to a window.
//
// The figures are #person-1 to #person-6, who stand, #sitter-1 to #sitter-6, who are the same people seated, and
// #animal. Each faces right, is about 44 high, and is empty if the scene has nobody for it. #group is all of them
// in a row, from 80 left of its origin to 70 right of it.
//
// # Colours
//
// No part has a colour of its own. A class names a depth, and a palette gives each class a colour: from the back,
// sky-top, sky-mid, sky-low, sun, haze, far, mid and field; then side, wall, shade and pane for the landmark; then
// near, and rime for the light on an edge. The class ln strokes a path instead of filling it. A gradient's stop
// takes a class, with stop-color="currentColor".
//
// A line of palettes.txt is a palette's name, then CLASS=#RRGGBB for each class that it sets. There is one for each
// light, and one for each weather but clear, which is dimmed to suit the light and mixed with it. Over that go
// LIGHT-WEATHER, then the place's PALETTE, PALETTE-LIGHT and PALETTE-LIGHT-WEATHER, where they exist.
package picture
