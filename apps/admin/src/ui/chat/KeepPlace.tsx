import { Component, type ReactNode, type RefObject } from "react";

interface KeepPlaceProps {
  viewport: RefObject<HTMLElement | null>;
  /** Changes when turns are added at the top. */
  first: string | undefined;
}

type Place = { turn: Element; top: number } | null;

/**
 * Holds the turns still while earlier ones appear above them, which browsers do not do at the
 * very top. A class, because no hook runs just before the page changes.
 */
export class KeepPlace extends Component<KeepPlaceProps> {
  override getSnapshotBeforeUpdate({ first, viewport }: KeepPlaceProps): Place {
    const turn = first !== this.props.first && viewport.current?.querySelector("article");
    return turn ? { turn, top: turn.getBoundingClientRect().top } : null;
  }

  override componentDidUpdate({ viewport }: KeepPlaceProps, _state: unknown, place: Place): void {
    if (!place?.turn.isConnected) return;
    viewport.current!.scrollBy(0, place.turn.getBoundingClientRect().top - place.top);
  }

  override render(): ReactNode {
    return null;
  }
}
