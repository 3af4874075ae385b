import { eq } from 'drizzle-orm'
import type { Status } from '../../core/facts/status'
import { fail, ok } from '../../core/outcome'
import type { Pass } from '../../core/phone/pass'
import type { PhoneSection } from '../../core/phone/view'
import type { IssuedPass, NewPass } from '../../schema/contracts/phone'
import { festivalSections, festivals } from '../../schema/tables/festivals'
import { phonePasses } from '../../schema/tables/phone'
import { tournaments } from '../../schema/tables/tournaments'
import type { Actor } from '../base/actor'
import type { Database } from '../base/database'
import { endLapsedHandOutsAmong } from '../clubs/hand-outs'
import type { AsyncOutcome } from '../object/requests'
import { asList } from '../store/pieces'
import { insertPass, MAX_VALID_PASSES, passById, revokePass, validPasses, withNewCode } from './passes'

/** A festival has no object, so its codes are made and revoked in the central database alone. */

export async function issueForFestival(
  central: Database,
  id: string,
  asked: NewPass,
  maker: Actor,
): AsyncOutcome<IssuedPass> {
  const [scope, now] = [{ central, id }, new Date().toISOString()]
  if ((await validPasses(scope, now)).length >= MAX_VALID_PASSES) {
    return fail({ code: 'too-many-passes', limit: MAX_VALID_PASSES })
  }
  const pass = withNewCode(crypto.randomUUID(), asked, now)
  await central.batch([insertPass(scope, pass, maker.id), ...endLapsedHandOutsAmong(central, asList([id]))])
  const issued = (await validPasses(scope, now)).find((each) => each.id === pass.id)
  return issued ? ok(issued) : fail({ code: 'pass-ended' })
}

/** Gives the code as it was before. */
export async function revokeForFestival(central: Database, id: string, passId: string): AsyncOutcome<Pass> {
  const pass = await passById({ central, id }, passId)
  if (!pass) return fail({ code: 'not-found' })
  if (!pass.revokedAt) await central.batch([revokePass({ central, id }, passId, new Date().toISOString())])
  return ok(pass)
}

export interface PassInFestival {
  readonly pass: Pass
  /** The festival's. Empty, and without sections, once that is dissolved. */
  readonly name: string
  readonly sections: readonly (PhoneSection & { readonly status: Status })[]
}

/** One trip, and never cached, so that a revocation and a change of the sections hold from the very next call. */
export async function passInFestival(central: Database, passId: string): Promise<PassInFestival | undefined> {
  const isThis = eq(phonePasses.id, passId)
  const scope = central.select({ id: phonePasses.tournamentId }).from(phonePasses).where(isThis)
  const [[pass], [festival], sections] = await central.batch([
    central.select().from(phonePasses).where(isThis),
    central.select({ name: festivals.name }).from(festivals).where(eq(festivals.id, scope)),
    central
      .select({ id: tournaments.id, label: festivalSections.label, status: tournaments.status })
      .from(festivalSections)
      .innerJoin(tournaments, eq(tournaments.id, festivalSections.tournamentId))
      .where(eq(festivalSections.festivalId, scope))
      .orderBy(festivalSections.position),
  ])
  return pass && { pass, name: festival?.name ?? '', sections }
}
