import { MantineProvider } from "@mantine/core";
import { Notifications } from "@mantine/notifications";
import { RouterProvider } from "@tanstack/react-router";
import { type ReactNode, useEffect } from "react";
import { Provider } from "urql";
import { client } from "../lib/client.ts";
import { LanguageContext } from "../lib/texts.ts";
import { useLanguageChoice } from "./language.ts";
import { router } from "./router.tsx";
import { cssVariables, theme } from "./theme.ts";

export function App(): ReactNode {
  const [language] = useLanguageChoice();
  useEffect(() => {
    document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
  }, [language]);

  return (
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} defaultColorScheme="auto">
      <LanguageContext value={language}>
        <Provider value={client}>
          <RouterProvider router={router} />
          <Notifications limit={3} containerWidth={380} />
        </Provider>
      </LanguageContext>
    </MantineProvider>
  );
}
