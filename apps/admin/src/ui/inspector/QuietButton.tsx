import type { ComponentProps, ReactNode } from "react";
import classes from "./QuietButton.module.css";

/** Bare HTML, because a long conversation has a thousand of them. */
export function QuietButton(props: ComponentProps<"button">): ReactNode {
  const className = `mantine-focus-auto ${classes.button}`;
  return <button type="button" title={props["aria-label"]} className={className} {...props} />;
}
