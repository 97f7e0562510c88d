import { defineTexts } from "../../lib/texts.ts";

export const connectingTexts = defineTexts({
  en: {
    connect: "Connect",
    reconnect: "Reconnect",
    title: (name: string) => `Connect to “${name}”`,
    own: (host: string) =>
      `These go only to ${host}, in your own runs. They are stored encrypted and never shown again.`,
    shared: (host: string) =>
      `These go only to ${host}, in the runs of everyone who can use this server. They are stored encrypted and never shown again.`,
    withScheme: "Include the word before the key, as in “Bearer abc123”.",
    refused: (host: string) => `${host} did not accept these. Check them and try again.`,
    connected: (name: string) => `“${name}” is connected.`,
    waiting: "Finish signing in, in the other window.",
    blocked: "The browser blocked the sign-in window. Allow pop-ups for this site and try again.",
    notWebAddress: "The server's sign-in address is not a web address.",
    askManager: "Someone who manages this server must connect it.",
  },
  zh: {
    connect: "连接",
    reconnect: "重新连接",
    title: (name) => `连接“${name}”`,
    own: (host) => `这些内容只会在你自己的运行中发送给 ${host}。它们会加密保存，且不再显示。`,
    shared: (host) =>
      `这些内容只会发送给 ${host}，供所有能使用此服务器的人运行时使用。它们会加密保存，且不再显示。`,
    withScheme: "请包含密钥前的单词，例如“Bearer abc123”。",
    refused: (host) => `${host} 未接受这些凭据。请检查后重试。`,
    connected: (name) => `已连接“${name}”。`,
    waiting: "请在另一个窗口中完成登录。",
    blocked: "浏览器拦截了登录窗口。请允许此网站弹出窗口后重试。",
    notWebAddress: "此服务器的登录地址不是网址。",
    askManager: "需要由此服务器的管理者来连接。",
  },
});
