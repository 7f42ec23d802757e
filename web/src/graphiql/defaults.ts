import {
  coerceInputLiteral,
  type GraphQLArgument,
  type GraphQLInputField,
  type GraphQLSchema,
  isInputObjectType,
  isInterfaceType,
  isObjectType,
} from "graphql";

/**
 * Copies each default to `defaultValue`, where GraphiQL 4 looks for it and graphql 17 no longer puts it.
 * Otherwise the docs show no defaults, and the variables' editor asks for fields that may be left out.
 */
export function exposeDefaults(schema: GraphQLSchema) {
  const inputs = Object.values(schema.getTypeMap()).flatMap(
    (type): (GraphQLArgument | GraphQLInputField)[] => {
      if (isInputObjectType(type)) return Object.values(type.getFields());
      if (isObjectType(type) || isInterfaceType(type))
        return Object.values(type.getFields()).flatMap(({ args }) => args);
      return [];
    },
  );
  for (const input of inputs) {
    if (input.default?.literal) input.defaultValue = coerceInputLiteral(input.default.literal, input.type);
  }
}
