import { type JSX, Show } from 'solid-js'
import { movesText } from '#locales/moves'
import { pairingsText } from '#locales/pairings'
import { firstRoundOf, staysAsWithdrawn } from '../../core/commands/moves/leave'
import { lastPairing, resultsLostByUnpairing, whyNotUnpair } from '../../core/commands/pairing/unpair'
import { whyNotUnpairSchedule } from '../../core/commands/schedule/unpair-schedule'
import type { Player, Team, Tournament } from '../../core/model'
import { hasFixedSchedule } from '../../core/systems/traits'
import { nameList } from '../../core/text/lists'
import type { LiveSection } from '../api'
import { Button, confirm, Notice, useText } from '../ui'
import { commandsTo } from '../ui/command'

/** Whether unpairing, with no result lost, would take them off every board. */
export function isFreedByUnpairing(tournament: Tournament, entrant: Player | Team): boolean {
  const first = firstRoundOf(tournament, entrant)
  if (first === undefined) return false
  if (hasFixedSchedule(tournament.settings)) return !whyNotUnpairSchedule(tournament)
  return !whyNotUnpair(tournament, first) && resultsLostByUnpairing(tournament) === 0
}

/** The ways to move those of one section who are on a board but have not played. */
export function PairedNotice(props: { section: LiveSection; entrants: readonly (Player | Team)[] }): JSX.Element {
  const [t, pairings] = [useText(movesText), useText(pairingsText)]
  const those = (test: typeof staysAsWithdrawn): (Player | Team)[] =>
    props.entrants.filter((entrant) => test(props.section.tournament(), entrant))
  const canUnpair = (): boolean => those(isFreedByUnpairing).length > 0
  const names = (): string[] =>
    [...new Set([...those(isFreedByUnpairing), ...those(staysAsWithdrawn)])].map(({ name }) => name)

  async function unpair(): Promise<unknown> {
    const [send, tournament, action] = [commandsTo(props.section), props.section.tournament(), pairings().unpair]
    if (hasFixedSchedule(tournament.settings)) return send({ type: 'unpair-schedule' })
    const [first] = lastPairing(tournament)
    if (!first) return
    const { number: round, pairedAt } = first
    const title = pairings().unpairTitle({ round })
    if (!(await confirm({ title, body: pairings().unpairEffect, action, danger: true }))) return
    return send({ type: 'unpair-round', round, expect: { pairedAt, results: 0 } })
  }

  return (
    <Show when={names().length > 0}>
      <Notice tone="warning" title={t().paired({ section: props.section.label(), names: nameList(names()) })}>
        <div class="stack tight">
          <p>
            {canUnpair() && t().unpairFirst} {those(staysAsWithdrawn).length > 0 && t().staysWithdrawn}
          </p>
          <Show when={canUnpair()}>
            <div>
              <Button size="small" onClick={unpair}>
                {t().unpair}…
              </Button>
            </div>
          </Show>
        </div>
      </Notice>
    </Show>
  )
}
