/** Only the type checker reads this file. Each expected error shows that it would catch such a mistake. */

import { hallText } from '#locales/hall'
import { type WarningsText, warningsText } from '#locales/warnings'
import type { Warning } from '../../core/facts/warnings'
import { type ForEach, sentenceFor } from '../../core/text/sentences'

const [hall, warnings] = [hallText.en, warningsText.en]

hall.page({ page: 1, count: 2 })
// @ts-expect-error An argument is missing.
hall.page({ page: 1 })
// @ts-expect-error A number is needed.
hall.page({ page: '1', count: 2 })
// @ts-expect-error The message has no such argument.
hall.page({ page: 1, count: 2, round: 3 })
// @ts-expect-error The select has no such case.
warnings['third-colour-in-a-row']({ board: 1, name: 'Ana', colour: 'red' })

// @ts-expect-error A code has no message.
warnings satisfies ForEach<Warning['code'] | 'new-code', WarningsText>
// @ts-expect-error A message has no code.
warnings satisfies ForEach<Exclude<Warning['code'], 'rematch'>, WarningsText>

sentenceFor({ code: 'empty-seat', board: 1 } as const, 'code', warnings)
// @ts-expect-error The facts lack what their message needs.
sentenceFor({ code: 'empty-seat', round: 1 } as const, 'code', warnings)
