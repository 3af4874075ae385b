import type { z } from 'zod'
import { INPUT_RULES, type InputRule } from '../../core/model/fields'

const FAULTS_TOLD = 5

type FaultKind =
  | InputRule
  | 'missing'
  | 'empty'
  | 'too-long'
  | 'too-few'
  | 'too-many'
  | 'too-low'
  | 'too-high'
  | 'not-whole'
  | 'not-a-choice'
  | 'not-a-date'
  | 'not-a-time'
  | 'not-an-email'
  | 'unknown-field'
  | 'wrong-form'

/** What is wrong with one field of a request. */
export interface Fault {
  readonly path: readonly (string | number)[]
  readonly kind: FaultKind
  /** The bound that was passed, or the values to choose from. */
  readonly allowed?: string
  /** The item of a list that the field belongs to: its name, or else its place from 1. */
  readonly item?: string | number
}

interface InvalidRequest {
  readonly code: 'invalid-request'
  readonly detail: string
  readonly faults: readonly Fault[]
}

type Issue = z.core.$ZodIssue
type Finding = Pick<Fault, 'kind' | 'allowed'>

const FORMATS: Record<string, FaultKind> = { date: 'not-a-date', time: 'not-a-time', email: 'not-an-email' }

const valueAt = (input: unknown, path: Fault['path']): unknown =>
  path.reduce((value: unknown, key) => (value as Record<string, unknown> | null | undefined)?.[key], input)

function belowBound({ origin, minimum }: z.core.$ZodIssueTooSmall): Finding {
  if (origin !== 'string' && origin !== 'array') return { kind: 'too-low', allowed: String(minimum) }
  return origin === 'array' && minimum > 1 ? { kind: 'too-few', allowed: String(minimum) } : { kind: 'empty' }
}

function aboveBound({ origin, maximum }: z.core.$ZodIssueTooBig): Finding {
  const kinds: Record<string, FaultKind> = { string: 'too-long', array: 'too-many' }
  return { kind: kinds[origin] ?? 'too-high', allowed: String(maximum) }
}

function findingOf(issue: Issue, value: unknown): Finding {
  const rule = INPUT_RULES.find((name) => name === issue.message)
  if (rule) return { kind: rule }
  if (value === undefined) return { kind: 'missing' }
  switch (issue.code) {
    case 'too_small':
      return belowBound(issue)
    case 'too_big':
      return aboveBound(issue)
    case 'invalid_type':
      return { kind: issue.expected === 'int' ? 'not-whole' : 'wrong-form' }
    case 'invalid_value':
      return { kind: 'not-a-choice', allowed: issue.values.join(', ') }
    case 'invalid_format':
      return { kind: FORMATS[issue.format] ?? 'wrong-form' }
    default:
      return { kind: 'wrong-form' }
  }
}

/** The only item of a list needs no pointing out. */
function itemOf(input: unknown, path: Fault['path']): Fault['item'] {
  const at = path.findLastIndex((key) => typeof key === 'number')
  const list = valueAt(input, path.slice(0, at))
  if (at < 0 || !Array.isArray(list) || list.length === 1) return undefined
  const name = valueAt(list, [Number(path[at]), 'name'])
  return typeof name === 'string' && path.at(-1) !== 'name' ? name.slice(0, 100) : Number(path[at]) + 1
}

function faultsIn({ issues }: z.ZodError, input: unknown): Fault[] {
  const faults = issues.slice(0, FAULTS_TOLD).flatMap((issue): Fault | Fault[] => {
    const path = issue.path.map((key) => (typeof key === 'number' ? key : String(key)))
    const item = itemOf(input, path)
    if (issue.code !== 'unrecognized_keys') return { path, item, ...findingOf(issue, valueAt(input, path)) }
    return issue.keys.map((key) => ({ path: [...path, key], item, kind: 'unknown-field' }))
  })
  return faults.slice(0, FAULTS_TOLD)
}

/** The validator's findings as facts, which each language puts in its own words. `detail` is for programmers. */
export function invalidRequest(error: z.ZodError, input: unknown): InvalidRequest {
  const describe = ({ path, message }: Issue): string => [path.join('.'), message].filter(Boolean).join(': ')
  const detail = error.issues.slice(0, FAULTS_TOLD).map(describe).join('; ')
  return { code: 'invalid-request', detail, faults: faultsIn(error, input) }
}
