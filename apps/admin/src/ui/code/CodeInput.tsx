import { Input } from "@mantine/core";
import { type CSSProperties, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import classes from "./code.module.css";
import type { CodeEditor } from "./CodeEditor.tsx";
import type { CodeLanguage, Position } from "./languages.ts";

interface CodeInputProps {
  label: string;
  /** For a place that already shows what is being edited. */
  hideLabel?: boolean;
  description?: ReactNode;
  error?: ReactNode;
  placeholder?: string;
  language: CodeLanguage;
  minRows: number;
  readOnly: boolean;
  required?: boolean;
  /** Where the text has a syntax error. */
  fault?: Position;
  value: string;
  onChange: (value: string) => void;
}

/**
 * A plain text area, which becomes a code editor once it has the focus or something to colour.
 * If the editor cannot be loaded, the text area stays.
 */
export function CodeInput(props: CodeInputProps): ReactNode {
  const { label, description, error, placeholder, readOnly, required = false } = props;
  const id = useId();
  const plain = useRef<HTMLTextAreaElement>(null);
  const [focused, setFocused] = useState(false);
  const [composing, setComposing] = useState(false);
  const [loaded, setLoaded] = useState<{ CodeEditor: typeof CodeEditor }>();
  const [ready, setReady] = useState(false);

  const wanted = focused || props.value !== "";
  useEffect(() => {
    if (!wanted) return;
    // At once, so that no key or composition can start between this render and the swap.
    import("./CodeEditor.tsx").then((it) => flushSync(() => setLoaded(it)), console.error);
  }, [wanted]);

  // Both fields work with \n. A text that came with Windows line endings keeps them.
  const value = props.value.replace(/\r\n?/g, "\n");
  const onChange = (typed: string): void =>
    props.onChange(props.value.includes("\r\n") ? typed.replaceAll("\n", "\r\n") : typed);

  const notes = [error && `${id}-error`, description && `${id}-description`];
  const attributes = {
    "aria-label": label,
    "aria-describedby": notes.filter(Boolean).join(" "),
    "aria-invalid": error ? "true" : "false",
    "aria-required": required ? "true" : "false",
  } as const;
  const frame = useRef<HTMLDivElement>(null);
  const focus = (): void => frame.current?.querySelector<HTMLElement>("[aria-label]")?.focus();

  return (
    <Input.Wrapper
      id={id}
      label={!props.hideLabel && label}
      labelElement="div"
      labelProps={{ onClick: focus }}
      description={description}
      error={error}
    >
      <div
        ref={frame}
        className={classes.frame}
        style={{ "--rows": props.minRows } as CSSProperties}
        data-invalid={Boolean(error) || undefined}
        data-read-only={readOnly || undefined}
      >
        {!ready && (
          <textarea
            ref={plain}
            {...attributes}
            {...{ value, placeholder, readOnly, required }}
            spellCheck={false}
            autoCapitalize="off"
            onChange={(event) => onChange(event.currentTarget.value)}
            onFocus={() => setFocused(true)}
            onCompositionStart={() => setComposing(true)}
            onCompositionEnd={() => setComposing(false)}
          />
        )}
        {loaded && !composing && (
          <loaded.CodeEditor
            {...{ value, onChange, placeholder, readOnly, attributes }}
            language={props.language}
            fault={props.fault}
            replaces={plain}
            onReady={() => setReady(true)}
          />
        )}
      </div>
    </Input.Wrapper>
  );
}
