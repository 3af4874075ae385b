import type { PairingSystemName } from '../model'
import { dutchExplainer } from './dutch/explain/explainer'
import type { PublicExplainer } from './explaining/explainer'
import { keizerExplainer } from './keizer/explain/explainer'
import { roundRobinExplainer } from './round-robin/explain/explainer'

/** The systems that explain their rounds in public. This is not part of `System`, so deciding a command loads none of it. */
const REGISTERED = {
  swiss: dutchExplainer,
  keizer: keizerExplainer,
  'round-robin': roundRobinExplainer,
} satisfies Partial<Record<PairingSystemName, unknown>>

export type ExplainedSystem = keyof typeof REGISTERED

type StoredFieldOf<Name extends ExplainedSystem> = Parameters<(typeof REGISTERED)[Name]['publicField']>[0]

export type PublicFieldOf<Name extends ExplainedSystem> = Parameters<(typeof REGISTERED)[Name]['topics']>[0]

/** Typed by name, so that the compiler sees to it that each system is handed only its own fields. */
export const PUBLIC_EXPLAINERS: {
  readonly [Name in ExplainedSystem]: PublicExplainer<StoredFieldOf<Name>, PublicFieldOf<Name>>
} = REGISTERED

export const explainsInPublic = (system: PairingSystemName): system is ExplainedSystem => system in REGISTERED
