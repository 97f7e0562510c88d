import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { useTexts } from "../../lib/texts.ts";
import { useViewer } from "../../lib/viewer.ts";
import { Page } from "../../ui/Page.tsx";
import classes from "./PeoplePage.module.css";
import { peopleTexts } from "./texts.ts";

interface PeoplePageProps {
  title: string;
  description: string;
  actions: ReactNode;
  children: ReactNode;
}

/** The frame that People and Invitations share. */
export function PeoplePage({ children, ...page }: PeoplePageProps): ReactNode {
  const t = useTexts(peopleTexts);
  return (
    <Page {...page}>
      {useViewer().has("user:manage") && (
        <nav aria-label={t.title} className={classes.tabs}>
          <Link to="/people" activeOptions={{ exact: true }} className="mantine-focus-auto">
            {t.title}
          </Link>
          <Link to="/people/invitations" className="mantine-focus-auto">
            {t.invitations}
          </Link>
        </nav>
      )}
      {children}
    </Page>
  );
}
