import { type Accessor, createSignal, For } from 'solid-js'
import { pairingsText } from '#locales/pairings'
import { termsText } from '#locales/terms'
import { pairAgainWarnings } from '../../../core/commands/pairing/unpair'
import type { Tournament } from '../../../core/model'
import { describeWarning } from '../../../core/text/warnings'
import { isOpen } from '../../../schema/job-status'
import { type Failure, useTournament } from '../../api'
import { confirm, showFailure, useCommand, useLanguage, useText } from '../../ui'
import type { Desk, PairCommand } from '../desk/extension'
import { attemptPairing, proposalToPair } from './attempt'

/** The ways to pair the round in view, and how the latest attempt stands. */
export interface Pairing {
  readonly systemName: Accessor<string>
  readonly isWorking: Accessor<boolean>
  /** Why the latest attempt on this round failed, here or in the queue. */
  readonly failure: Accessor<Failure | undefined>
  readonly hasNoLegalPairing: Accessor<boolean>
  pair(): Promise<void>
  pairAgain(): Promise<void>
  postponeAndPair(): Promise<void>
  pairByHand(): Promise<void>
}

export function createPairing(desk: Desk): Pairing {
  const [t, words, language] = [useText(pairingsText), useText(termsText), useLanguage()]
  const live = useTournament()
  const send = useCommand()
  const [sending, setSending] = createSignal<number>()
  const [impossible, setImpossible] = createSignal<{ tournament: Tournament; round: number; error: Failure }>()
  const systemName = (): string => words().pairingMethods[desk.tournament.settings.system]

  async function attempt(command: PairCommand): Promise<void> {
    const { round } = command
    setSending(round)
    const sent = await attemptPairing(live, desk.extensions, command)
    setSending(undefined)
    if (!sent || sent.ok) return
    const { error } = sent
    if (error.code === 'no-legal-pairing') setImpossible({ tournament: desk.tournament, round, error })
    else showFailure(error)
  }

  async function pair(): Promise<void> {
    const { number: round, tournament } = desk
    const { notices, command } = proposalToPair(live, round, language())
    const lines = [tournament.numbering ? t().pairEffect : t().firstPairEffect, ...notices]
    const confirmed = await confirm({
      title: t().pairWith({ round, system: systemName() }),
      body: () => <For each={lines}>{(line) => <p>{line}</p>}</For>,
      action: t().pair,
    })
    if (confirmed) await attempt(command)
  }

  async function pairAgain(): Promise<void> {
    const { number, round, tournament } = desk
    if (!round) return
    const warnings = pairAgainWarnings(tournament, number)
    const body = [t().pairAgainEffect, ...warnings.map((warning) => describeWarning(warning, language()))].join(' ')
    if (!(await confirm({ title: t().pairAgainTitle({ round: number }), body, action: t().pairAgain }))) return
    const expect = { pairedAt: round.pairedAt }
    await attempt({ type: 'pair-again', round: number, expect, confirm: warnings.map(({ code }) => code) })
  }

  async function pairByHand(): Promise<void> {
    const warning = { code: 'makes-round-by-hand', round: desk.number } as const
    const ticks = [describeWarning(warning, language())]
    const answer = await confirm({ title: t().pairByHand, ticks, reason: true, action: t().pairByHand })
    if (answer) await send({ type: 'open-round-by-hand', round: warning.round, ...answer, confirm: [warning.code] })
  }

  function failure(): Failure | undefined {
    const [job, own] = [live.job(), impossible()]
    if (own?.tournament === desk.tournament && own.round === desk.number) return own.error
    return (job?.round === desk.number && job.error) || undefined
  }

  function isWorking(): boolean {
    const job = live.job()
    return sending() === desk.number || (job?.round === desk.number && isOpen(job))
  }

  return {
    systemName,
    isWorking,
    failure,
    hasNoLegalPairing: () => failure()?.code === 'no-legal-pairing',
    pair,
    pairAgain,
    postponeAndPair: () => attempt({ type: 'pair-round', round: desk.number, postponeBlanks: true }),
    pairByHand,
  }
}
