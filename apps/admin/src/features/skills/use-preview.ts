import { useEffect, useEffectEvent, useState } from "react";
import type { CombinedError } from "urql";
import { readUncached } from "../../lib/client.ts";
import type { Position } from "../../ui/code/languages.ts";
import { PreviewSkillDocument, type PreviewSkillQuery } from "./generated/graphql.ts";
import { keepingKeyOrder } from "./key-order.ts";
import {
  type FormField,
  formFields,
  type Parameter,
  type Sample,
  sampleKey,
  valueOf,
} from "./parameter-form.ts";
import { brokenJson, inputOf, type SkillValues } from "./values.ts";

export type Rendering = PreviewSkillQuery["previewSkill"];

export interface Preview {
  rendering: Rendering | undefined;
  error: CombinedError | undefined;
  /** A syntax error in the template. */
  fault: (Position & { message: string }) | undefined;
  parameters: Parameter[];
  fields: FormField[];
  entered: Map<string, Sample>;
  enter: (field: FormField, sample: Sample) => void;
}

const pauseMs = 200;

function faultOf(rendering: Rendering | undefined): Preview["fault"] {
  if (rendering?.problemField !== "promptTemplate" || !rendering.problemLine) return undefined;
  const { problem, problemLine, problemColumn } = rendering;
  return { message: problem!, line: problemLine, column: problemColumn ?? 1 };
}

/** Renders the draft on the server after each pause in typing. */
export function usePreview(id: string | undefined, values: SkillValues): Preview {
  const [entered, setEntered] = useState(new Map<string, Sample>());
  const [form, setForm] = useState<Pick<Preview, "parameters" | "fields">>({
    parameters: [],
    fields: [],
  });
  const [answer, setAnswer] = useState<{ data?: PreviewSkillQuery; error?: CombinedError }>({});

  const { promptTemplate, format, configSchema, defaultConfig, files } = values;
  const resources = values.resources.filter(({ title, ref }) => title.trim() && ref.trim());
  const source = { promptTemplate, format, configSchema, defaultConfig, resources, files };
  const vars = Object.fromEntries(form.fields.map((it) => [it.name, valueOf(it, entered)]));
  const request = promptTemplate.trim() && !brokenJson(values) && JSON.stringify([source, vars]);

  const ask = useEffectEvent(() => {
    const input = { id, ...inputOf(source), vars };
    const query = readUncached(PreviewSkillDocument, { input }, keepingKeyOrder(input));
    return query.subscribe(({ data, error }) => {
      setAnswer({ data, error });
      if (!data) return;
      // While a tag is half written the fields stay as they were.
      const { parameters, problem, problemField } = data.previewSkill;
      if (problem !== null && problemField !== "vars") return;
      setForm({
        parameters,
        fields: formFields(parameters, input.configSchema, input.defaultConfig),
      });
    });
  });
  useEffect(() => {
    if (!request) return undefined;
    let asking: { unsubscribe: () => void } | undefined;
    const timer = setTimeout(() => (asking = ask()), pauseMs);
    return () => {
      clearTimeout(timer);
      asking?.unsubscribe();
    };
  }, [request]);

  const rendering = request ? answer.data?.previewSkill : undefined;
  return {
    ...form,
    rendering,
    error: request ? answer.error : undefined,
    fault: faultOf(rendering),
    entered,
    enter: (field, sample) => setEntered(new Map(entered).set(sampleKey(field), sample)),
  };
}
