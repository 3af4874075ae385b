import { fail, type Outcome, ok } from '../../core/outcome'
import { endOf } from '../../core/phone/pass'
import { festivalView, type PhoneView } from '../../core/phone/view'
import type { Failure } from '../../schema/problems'
import { database } from '../base/database'
import type { Env } from '../base/env'
import type { AsyncOutcome } from '../object/requests'
import type { PhoneCall } from '../phone/answer-phone'
import { type PassInFestival, passInFestival } from '../phone/festival-passes'
import { tournamentObject } from '../tournament/stub'

/** Takes a phone's call to the tournament that it is for. */

async function isTooFast(env: Env, { passId, entry }: PhoneCall, section?: string): Promise<boolean> {
  const key = [entry ? 'write' : 'read', passId, section].filter(Boolean).join(' ')
  return !(await env.PHONE_LIMIT.limit({ key })).success
}

export async function callTournament(env: Env, id: string, call: PhoneCall): AsyncOutcome<PhoneView> {
  return (await isTooFast(env, call)) ? fail({ code: 'phone-too-fast' }) : tournamentObject(env, id).answerPhone(call)
}

function listSections({ pass, name, sections }: PassInFestival, call: PhoneCall): Outcome<PhoneView, Failure> {
  const cause = endOf(pass, new Date().toISOString())
  if (cause) return fail({ code: 'pass-ended', cause, entries: [] })
  if (call.entry) return fail({ code: 'pass-needs-section' })
  const inUse = sections.flatMap(({ id, label, status }) => (status === 'active' ? { id, label } : []))
  return ok(festivalView(name, pass, inUse))
}

/** Each section has a rate of its own, as under its own code. All ids that are no section's share one. */
export async function callFestival(env: Env, section: string | undefined, call: PhoneCall): AsyncOutcome<PhoneView> {
  const found = await passInFestival(database(env.DB), call.passId)
  if (!found) return fail({ code: 'no-such-pass' })
  const isOutOfReach = !found.sections.some(({ id }) => id === section)
  if (await isTooFast(env, call, section && (isOutOfReach ? 'outside' : section)))
    return fail({ code: 'phone-too-fast' })
  if (!section) return listSections(found, call)
  const view = await tournamentObject(env, section).answerPhone({ ...call, pass: { ...found.pass, isOutOfReach } })
  if (view.ok || view.error.code !== 'no-such-pass') return view
  // A tournament that does not exist gets the answer of any other outside the festival.
  return fail({ code: 'pass-ended', cause: endOf(found.pass, new Date().toISOString()) ?? 'left', entries: [] })
}
