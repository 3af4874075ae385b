import { z } from 'zod'
import type { Failure } from '../problems'
import { outlineOf } from './outline'

export const errorSchema = z
  .looseObject({ code: z.string(), message: z.string() })
  .meta({ id: 'Error', description: 'A stable code, a sentence, and the facts of that code as further fields.' })

export const failureSchema = outlineOf<Failure>(z.looseObject({ code: z.string() }))
