import { jsonLanguage } from "@codemirror/lang-json";
import { defineLanguageFacet, Language, syntaxHighlighting } from "@codemirror/language";
import { type Extension, Prec, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { parser as markdownParser } from "@lezer/markdown";
import classes from "./code.module.css";
import { jinjaTokens } from "./jinja.ts";

export type CodeLanguage = "template" | "markdown" | "json" | "text";

/** Both count from 1. */
export interface Position {
  line: number;
  column: number;
}

const colours = syntaxHighlighting(
  tagHighlighter([
    { tag: [tags.heading, tags.strong], class: classes.strong! },
    { tag: tags.emphasis, class: classes.emphasis! },
    { tag: [tags.processingInstruction, tags.contentSeparator], class: classes.sign! },
    { tag: tags.comment, class: classes.comment! },
    { tag: [tags.string, tags.monospace], class: classes.string! },
    { tag: [tags.number, tags.bool, tags.null], class: classes.number! },
    { tag: [tags.propertyName, tags.url], class: classes.name! },
  ]),
);

// The parser alone: CodeMirror's Markdown and Jinja packages bring HTML, CSS and JavaScript along.
const markdown = new Language(defineLanguageFacet(), markdownParser);

const jinja = EditorView.decorations.compute(["doc"], ({ doc }) =>
  Decoration.set(
    jinjaTokens(doc.toString()).map(({ from, to, kind }) =>
      Decoration.mark({ class: classes[kind] }).range(from, to),
    ),
    true,
  ),
);

/** Tints the line and underlines the word, or the last character when the text just stops. */
function faultAt(doc: Text, offset: number): DecorationSet {
  const line = doc.lineAt(offset);
  const from = Math.max(line.from, Math.min(offset, line.to - 1));
  const [word = ""] = /^(\w+|.)/u.exec(doc.sliceString(from, line.to)) ?? [];
  const marks = [Decoration.line({ class: classes.faultyLine }).range(line.from)];
  const underline = Decoration.mark({ class: classes.fault, tagName: "mark" });
  if (word) marks.push(underline.range(from, from + word.length));
  return Decoration.set(marks, true);
}

export function markFault({ line, column }: Position): Extension {
  return EditorView.decorations.compute(["doc"], ({ doc }) => {
    if (line > doc.lines) return Decoration.none;
    const { from, to } = doc.line(line);
    return faultAt(doc, Math.min(from + column - 1, to));
  });
}

const jsonFault = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const text = doc.toString();
  if (!text.trim()) return Decoration.none;
  const cursor = jsonLanguage.parser.parse(text).cursor();
  while (cursor.next()) if (cursor.type.isError) return faultAt(doc, cursor.from);
  return Decoration.none;
});

export const languages: Record<CodeLanguage, Extension> = {
  // The highest precedence puts a tag's colours inside Markdown's, where they win.
  template: [markdown, colours, Prec.highest(jinja)],
  markdown: [markdown, colours],
  json: [jsonLanguage, colours, jsonFault],
  text: [],
};
