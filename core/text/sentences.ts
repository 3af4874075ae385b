type Sentence<Facts> = string | ((facts: Facts) => string)

/** A catalogue that has a message for each of these codes and for nothing else. */
export type ForEach<Code extends string, Messages> = Messages &
  Record<Code, unknown> &
  Record<Exclude<keyof Messages, Code>, never>

/** Messages that need no more than the facts of their own code. */
type Direct<Tag extends string, Facts extends Record<Tag, string>> = {
  readonly [Code in Facts[Tag]]: Sentence<Extract<Facts, Record<Tag, Code>>>
}

/** The sentence for facts that can be filled in as they are. It fails to compile if a message needs anything else. */
export function sentenceFor<Tag extends string, Facts extends Record<Tag, string>>(
  facts: Facts,
  tag: Tag,
  messages: NoInfer<Direct<Tag, Facts>>,
): string {
  // TypeScript cannot tell that the message of a code gets the facts of that same code.
  const sentence = messages[facts[tag]] as Sentence<Facts>
  return typeof sentence === 'string' ? sentence : sentence(facts)
}
