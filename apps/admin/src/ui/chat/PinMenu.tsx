import { Paper, Text, VisuallyHidden } from "@mantine/core";
import { Pin as PinIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { ErrorMessage } from "../problems.tsx";
import { commonTexts } from "../texts.ts";
import { PinKindIcon } from "./PinKindIcon.tsx";
import classes from "./pins.module.css";
import { conversationTexts } from "./texts.ts";
import type { PinMenuState } from "./use-pin-menu.ts";
import type { Pin } from "./use-pins.ts";

/** The focus stays in the text, which drives this from the keyboard. */
export function PinMenu({ menu, pinned }: { menu: PinMenuState; pinned: Pin[] }): ReactNode {
  const t = useTexts(conversationTexts);
  const common = useTexts(commonTexts);
  const { choices, error } = menu;
  const none = error ? <ErrorMessage error={error} /> : t.nothingToPin[menu.kind];

  return (
    <>
      <VisuallyHidden aria-live="polite">
        {menu.opened && (choices.length > 0 ? t.pinChoices(choices.length) : none)}
      </VisuallyHidden>
      {menu.opened && (
        <Paper
          withBorder
          shadow="md"
          className={classes.menu}
          onMouseDown={(event) => event.preventDefault()}
        >
          <Text size="xs" c="dimmed" className={classes.caption}>
            {choices.length > 0 ? t.pinCaption[menu.kind] : none}
          </Text>
          {choices.length > 0 && (
            <div id={menu.id} role="listbox" aria-label={t.pinCaption[menu.kind]}>
              {choices.map((choice, index) => (
                <div
                  key={choice.id}
                  id={`${menu.id}-${index}`}
                  role="option"
                  aria-selected={index === menu.highlighted}
                  className={classes.choice}
                  onMouseMove={() => menu.highlight(index)}
                  onClick={() => menu.choose(choice)}
                >
                  <PinKindIcon kind={choice.kind} size={14} />
                  <span className={classes.words}>
                    <Text span size="sm" fw={500} lh="32px" truncate>
                      {choice.name}
                    </Text>
                    <Text span size="xs" c="dimmed" lh="32px" truncate flex="1 1 80px">
                      {choice.description}
                    </Text>
                  </span>
                  {choice.source && (
                    <Text span size="xs" c="dimmed" truncate maw="35%">
                      {choice.source}
                    </Text>
                  )}
                  {pinned.some(({ id }) => id === choice.id) && (
                    <PinIcon size={13} role="img" aria-label={t.pinned} />
                  )}
                </div>
              ))}
            </div>
          )}
          {menu.hasMore && (
            <Text size="xs" c="dimmed" className={classes.caption}>
              {common.typeForMore}
            </Text>
          )}
        </Paper>
      )}
    </>
  );
}
