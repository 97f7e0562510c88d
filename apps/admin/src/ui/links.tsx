import { Anchor, type AnchorProps, Button, type ButtonProps } from "@mantine/core";
import { createLink } from "@tanstack/react-router";
import type { ReactNode } from "react";

// Mantine's look with the router's typed destinations.
export const ButtonLink = createLink((props: ButtonProps): ReactNode => (
  <Button component="a" {...props} />
));

export const TextLink = createLink((props: AnchorProps & { children?: ReactNode }): ReactNode => (
  <Anchor {...props} />
));
