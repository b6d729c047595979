import * as z from 'zod';

export type JsonSchema = z.core.JSONSchema.BaseSchema;

const PLACE = '#/components/schemas/';

/** Turns zod's schemas into a document's, and gathers those that have a name. */
export class Components {
  readonly schemas: Record<string, JsonSchema> = {};

  /** It describes what is read, so an object stays open to the fields that later versions add. */
  convert(schema: z.ZodType): JsonSchema {
    // Inside an array, a schema that has a name becomes a reference even if it is the whole.
    const converted = z.toJSONSchema(z.array(schema), {
      io: 'input',
      unrepresentable: 'any',
      override({ jsonSchema }) {
        if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
        if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      },
    });
    const text = JSON.stringify(converted).replaceAll('"#/$defs/', `"${PLACE}`);
    const { items, $defs = {} } = JSON.parse(text) as JsonSchema;
    for (const [name, { id: _id, ...named }] of Object.entries($defs)) this.#keep(name, named);
    return items as JsonSchema;
  }

  /** Gives a reference to it. */
  add(name: string, schema: z.ZodType, description?: string): JsonSchema {
    this.#keep(name, { ...this.convert(schema), ...(description && { description }) });
    return { $ref: PLACE + name };
  }

  #keep(name: string, schema: JsonSchema): void {
    const before = this.schemas[name];
    if (before && JSON.stringify(before) !== JSON.stringify(schema))
      throw new Error(`Two schemas are named ${name}.`);
    this.schemas[name] = schema;
  }
}
