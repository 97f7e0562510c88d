import { defineEntity, p } from "@mikro-orm/core";

/** The embedding of a skill's or tool's description. It can always be made again. */
export const CapabilityVector = defineEntity({
  name: "CapabilityVector",
  tableName: "capability_vectors",
  properties: {
    /** "provider-id/model-name" */
    model: p.text().primary(),
    /** Of the text. */
    hash: p.text().primary(),
    /** 32-bit floats, of length 1. */
    vector: p.blob(),
    loadedAt: p.datetime(3),
  },
});

export const ACTIVATOR_ENTITIES = [CapabilityVector];
