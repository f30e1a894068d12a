/** Messages about the memory's files, history, proposals and documents. */
export const memory = {
  "bad_id.item": '"{id}" cannot be an id. Use lower-case letters, digits and dashes.',
  "bad_arguments.not_assignment": 'Write "{field}" as path=value, such as rate.nominal=3.1.',
} as const;
