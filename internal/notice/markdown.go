package notice

import (
	"regexp"
	"strings"
	"unicode/utf16"

	"vigil/internal/game"
)

// MaxContent is the longest that a Discord message can be.
const MaxContent = 2000

// markup matches what could start emphasis, a quote, a heading, a list, a link, a mention or an emoji.
var markup = regexp.MustCompile("(?m)[\\\\*_~`|<>#@\\[\\]:]|^[-+]|^\\d+\\.")

// Plain makes words show in Discord just as they are.
func Plain(text string) string {
	return markup.ReplaceAllStringFunc(text, func(mark string) string { return mark[:len(mark)-1] + `\` + mark[len(mark)-1:] })
}

// Story gives the messages that tell some entries. It leaves out talk, book-keeping and whatever was struck.
func Story(entries []game.Entry) (messages []string) {
	for _, e := range entries {
		for _, piece := range pieces(paragraph(e)) {
			if last := len(messages) - 1; last >= 0 && fitting(messages[last]+"\n\n"+piece) > len(messages[last])+len(piece)+1 {
				messages[last] += "\n\n" + piece
			} else {
				messages = append(messages, piece)
			}
		}
	}
	return messages
}

// Tells reports whether Story has a place for an entry.
func Tells(e game.Entry) bool {
	told := e.Style.Narrative() || e.Style == game.StyleHeading || e.Style == game.StyleLoss || e.Style == game.StyleShock
	return told && !e.Struck && !e.BookKeeping() && e.Text != ""
}

func paragraph(e game.Entry) string {
	switch text := Plain(e.Text); {
	case !Tells(e):
		return ""
	case e.Style == game.StyleHeading:
		return "### " + text
	case e.Style == game.StyleStory && e.By != "":
		return "> **" + Plain(e.By) + "**: " + strings.ReplaceAll(text, "\n", "\n> ")
	default:
		return text
	}
}

// pieces cuts a text into messages: between words if it can, and never after an escape.
func pieces(text string) (cut []string) {
	for text != "" {
		end := fitting(text)
		if end < len(text) {
			if space := strings.LastIndexAny(text[:end], " \n"); space > end/2 {
				end = space
			}
			end -= (end - len(strings.TrimRight(text[:end], `\`))) % 2
		}
		cut, text = append(cut, text[:end]), text[end:]
	}
	return cut
}

// fitting is how many bytes of a text one message can hold, by the strictest way of counting characters.
func fitting(text string) int {
	length := 0
	for at, r := range text {
		length += utf16.RuneLen(r)
		if length > MaxContent {
			return at
		}
	}
	return len(text)
}
