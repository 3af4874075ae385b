import { pairingsText } from '#locales/pairings'
import { lastPairing, resultsLostByUnpairing } from '../../../core/commands/pairing/unpair'
import { drawPositionWarnings } from '../../../core/commands/start-position'
import { describeWarning } from '../../../core/text/warnings'
import { confirm, useCommand, useLanguage, useText } from '../../ui'
import type { Desk } from '../desk/extension'

export interface RoundCommands {
  unpair(): Promise<void>
  drawPosition(): Promise<void>
}

export function useRoundCommands(desk: Desk): RoundCommands {
  const [t, language] = [useText(pairingsText), useLanguage()]
  const send = useCommand()

  async function unpair(): Promise<void> {
    const { round, tournament } = desk
    if (!round) return
    const legs = lastPairing(tournament)
    const results = resultsLostByUnpairing(tournament)
    const confirmed = await confirm({
      title: t().unpairTitle({ round: round.number }),
      body: [legs.length > 1 && t().bothLegsGo, t().unpairEffect].filter(Boolean).join(' '),
      ticks: results > 0 ? [t().resultsGo({ count: results })] : [],
      action: t().unpair,
      danger: true,
    })
    if (confirmed)
      await send({ type: 'unpair-round', round: round.number, expect: { pairedAt: round.pairedAt, results } })
  }

  async function drawPosition(): Promise<void> {
    const { number: round } = desk
    const warnings = desk.round ? drawPositionWarnings(desk.round) : []
    const body = warnings.map((warning) => describeWarning(warning, language())).join(' ') || t().drawPositionEffect
    if (!(await confirm({ title: t().drawPositionTitle({ round }), body, action: t().draw }))) return
    await send({ type: 'draw-start-position', round, confirm: warnings.map(({ code }) => code) })
  }

  return { unpair, drawPosition }
}
