// Words that say little or nothing about a text's subject.
import { stopwords } from "@orama/stopwords/english";
import { stem } from "porter2";

const CHINESE_STOP_WORDS = `的 地 得 了 着 过 吗 呢 吧 啊 是 在 和 与 或 及 把 被 给 对 从 到 为 也 都 就 很
  我 你 您 他 她 它 我们 你们 他们 我的 你的 这 那 这个 那个 这些 那些 个 一个 一些 一下 什么 怎么 怎么样 如何`;

const ENGLISH_FILLERS = `hello hi hey please thanks help assist want need like let try able possible know
  tell give get make use find show provide look see way thing something anything someone also just
  really good new specific`;

const CHINESE_FILLERS = "请 请问 帮 帮我 帮忙 想 要 想要 需要 可以 能 做 用 使用";

const split = (list: string): string[] => list.split(/\s+/);

/** As written, in lower case. They are never searched for. */
export const STOP_WORDS: ReadonlySet<string> = new Set([
  ...stopwords,
  "a",
  ...split(CHINESE_STOP_WORDS),
]);

/**
 * As terms. People ask with these words whatever they ask for. Descriptions seldom hold them, so
 * their rarity there would make them look telling.
 */
export const FILLERS: ReadonlySet<string> = new Set([
  ...split(ENGLISH_FILLERS).map((word) => stem(word)),
  ...split(CHINESE_FILLERS),
]);
