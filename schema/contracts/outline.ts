import type { z } from 'zod'

/**
 * For an answer that the OpenAPI document only sketches. The handler and the app are both held to `Full`.
 * Answers are never parsed, so the sketch need not check it.
 */
export const outlineOf = <Full>(sketch: z.ZodType): z.ZodType<Full> => sketch as z.ZodType<Full>
