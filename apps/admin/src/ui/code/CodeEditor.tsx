import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { Compartment, EditorState, type Extension, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { type ReactNode, type RefObject, useEffectEvent, useLayoutEffect, useRef } from "react";
import { flushSync } from "react-dom";
import { type CodeLanguage, languages, markFault, type Position } from "./languages.ts";

export interface CodeEditorProps {
  value: string;
  onChange: (value: string) => void;
  language: CodeLanguage;
  readOnly: boolean;
  placeholder: string | undefined;
  fault: Position | undefined;
  /** For the text box. */
  attributes: Record<string, string>;
  /** The plain field that this replaces. Its caret and focus carry over. */
  replaces: RefObject<HTMLTextAreaElement | null>;
  onReady: () => void;
}

const settings = new Compartment();

/** A page's own shortcuts do not reach into editable content. */
function submitForm({ dom }: EditorView): boolean {
  dom.closest("form")?.requestSubmit();
  return true;
}

// Tab is left unbound, so that it moves on to the next field.
const basics = [
  lineNumbers(),
  history(),
  keymap.of([{ key: "Mod-s", run: submitForm }, ...standardKeymap, ...historyKeymap]),
  EditorView.lineWrapping,
];

function settingsOf(props: CodeEditorProps): Extension {
  return [
    languages[props.language],
    EditorState.readOnly.of(props.readOnly),
    EditorView.contentAttributes.of({ ...props.attributes, tabindex: "0" }),
    props.placeholder ? placeholder(props.placeholder) : [],
    props.fault ? markFault(props.fault) : [],
  ];
}

/** Replaces only the stretch that differs, so that a caret outside it stays where it is. */
function show(view: EditorView, value: string): void {
  const shown = view.state.doc.toString();
  if (shown === value) return;
  const shorter = Math.min(shown.length, value.length);
  let from = 0;
  while (from < shorter && shown[from] === value[from]) from++;
  let tail = 0;
  while (from + tail < shorter && shown.at(-1 - tail) === value.at(-1 - tail)) tail++;
  view.dispatch({
    changes: { from, to: shown.length - tail, insert: value.slice(from, value.length - tail) },
    annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
  });
}

export function CodeEditor(props: CodeEditorProps): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);

  // At once, as for any input: a later render could bring back a value from before the next key.
  const report = useEffectEvent((value: string) => flushSync(() => props.onChange(value)));
  const open = useEffectEvent(() => {
    const plain = props.replaces.current;
    const [start, end] = [plain?.selectionStart ?? 0, plain?.selectionEnd ?? 0];
    const listener = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      const isTyped = !transactions.some((it) => it.annotation(Transaction.remote));
      if (docChanged && isTyped) report(state.doc.toString());
    });
    const opened = new EditorView({
      parent: parent.current!,
      doc: props.value,
      selection: { anchor: start, head: end },
      extensions: [basics, listener, settings.of(settingsOf(props))],
    });
    if (plain === document.activeElement) opened.focus();
    props.onReady();
    return opened;
  });
  useLayoutEffect(() => {
    const opened = open();
    view.current = opened;
    return () => opened.destroy();
  }, []);

  useLayoutEffect(() => show(view.current!, props.value), [props.value]);

  const { language, readOnly, fault, attributes } = props;
  const settingsKey = JSON.stringify([language, readOnly, props.placeholder, fault, attributes]);
  const configure = useEffectEvent(() =>
    view.current!.dispatch({ effects: settings.reconfigure(settingsOf(props)) }),
  );
  useLayoutEffect(() => configure(), [settingsKey]);

  return <div ref={parent} />;
}
