import { defineTexts } from "../../lib/texts.ts";

export const skillTexts = defineTexts({
  en: {
    install: "Install",
    installHint: "Adds it to all of your own runs, with any agent",
    uninstall: "Uninstall",
    installNamed: (name: string) => `Install ${name}`,
    uninstallNamed: (name: string) => `Uninstall ${name}`,
    installed: (name: string) => `“${name}” is now in all of your runs. No agent was edited.`,
    uninstalled: (name: string) => `“${name}” is uninstalled. Agents that have it still use it.`,
  },
  zh: {
    install: "安装",
    installHint: "加入你自己的所有运行，适用于任何智能体",
    uninstall: "卸载",
    installNamed: (name) => `安装 ${name}`,
    uninstallNamed: (name) => `卸载 ${name}`,
    installed: (name) => `“${name}”已加入你的所有运行，没有修改任何智能体。`,
    uninstalled: (name) => `“${name}”已卸载。原本就有它的智能体仍会使用它。`,
  },
});
