import type { SkillTemplate } from "./template.ts";

const promptTemplate = `把对话中的工作记录整理成一份{{ period }}，读者是{{ reader }}，不超过 {{ max_length }} 字。如果没有记录，先请对方提供。

按以下顺序写，没有内容的部分直接省略：
1. 一句话总结：最重要的结果，以及整体进度是正常、有风险还是已延期。
2. 已完成：按项目归类，重要的在前。写结果和影响，不写流水账。
3. 进行中：目前到哪一步，预计何时完成。
4. 风险与所需支持：卡在哪里，需要谁在什么时间之前做什么。
{% if include_plan -%}
5. 下一步计划：不超过三项，每项都要能判断是否完成。
{% endif %}
数字、日期和人名以原始记录为准，缺少的标为【待补充】，不要编造。不要把“进行中”写成“已完成”，也不要淡化延期。少用“赋能”“抓手”“持续推进”之类的空话，写法见资源“改写示例”。`;

const examples = `原句：持续推进登录模块优化。
改为：登录耗时从【待补充】秒降到【待补充】秒，已上线。

原句：和供应商开了三次会。
改为：已与供应商谈定交货日期，价格仍有分歧。

原句：项目存在一定风险，望领导关注。
改为：测试环境尚未到位。若周三前仍未解决，上线将推迟一周，请协调运维支持。

示例只说明写法，其中的事实不能写进报告。`;

export const weeklyReportZh: SkillTemplate = {
  key: "weekly_report_zh",
  name: "weekly-report-zh",
  displayName: "工作周报",
  category: "Teamwork",
  description:
    "把零散的工作记录整理成结果在前的中文周报、日报或月报，列出进展、风险和计划。当用户要写周报、工作总结或向上级汇报进度时使用。",
  promptTemplate,
  configSchema: {
    type: "object",
    properties: {
      period: { type: "string", title: "类型", enum: ["日报", "周报", "月报"] },
      reader: { type: "string", title: "读者", description: "这份报告写给谁看。" },
      max_length: { type: "integer", title: "字数上限", minimum: 100, maximum: 3000 },
      include_plan: { type: "boolean", title: "包含下一步计划" },
    },
  },
  defaultConfig: { period: "周报", reader: "直属上级", max_length: 500, include_plan: true },
  resources: [{ type: "INLINE", title: "改写示例", ref: examples, lazy: false }],
};
