// A Pothos plugin: a field with no auth scope, of its own or on its type, is open to nobody.
import SchemaBuilder, {
  BasePlugin,
  type PothosOutputFieldConfig,
  type SchemaTypes,
} from "@pothos/core";

declare global {
  namespace PothosSchemaTypes {
    interface Plugins<Types extends SchemaTypes> {
      denyByDefault: DenyByDefault<Types>;
    }
  }
}

class DenyByDefault<Types extends SchemaTypes> extends BasePlugin<Types> {
  override onOutputFieldConfig(
    field: PothosOutputFieldConfig<Types>,
  ): PothosOutputFieldConfig<Types> {
    const { pothosOptions: typeOptions } = this.buildCache.getTypeConfig(field.parentType);
    const hasScope = "authScopes" in field.pothosOptions || "authScopes" in typeOptions;
    if (hasScope) return field;
    const pothosOptions = { ...field.pothosOptions, authScopes: () => false };
    return { ...field, pothosOptions } as PothosOutputFieldConfig<Types>;
  }
}

SchemaBuilder.registerPlugin("denyByDefault", DenyByDefault);

export default "denyByDefault" as const;
