import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import {
  createdFestivalSchema,
  festivalChangeSchema,
  festivalSchema,
  moreSectionsSchema,
  newFestivalSchema,
} from '../contracts/festival'
import { done, idempotencyHeaders, idParams, itemParams, json, jsonBody, refusals } from './parts'

export const list = createRoute({
  method: 'get',
  path: '/festivals',
  summary: 'List the festivals in which you work on a section',
  responses: { 200: json(z.object({ festivals: z.array(festivalSchema) }), 'Oldest first'), ...refusals },
})

export const create = createRoute({
  method: 'post',
  path: '/festivals',
  summary: 'Make a festival of existing tournaments, new sections, or both',
  request: { headers: idempotencyHeaders, body: jsonBody(newFestivalSchema) },
  responses: { 201: json(createdFestivalSchema, 'Its public page is `/f/{slug}`'), ...refusals },
})

export const read = createRoute({
  method: 'get',
  path: '/festivals/{id}',
  summary: 'Read a festival',
  request: { params: idParams },
  responses: { 200: json(festivalSchema, 'With the sections that you work on'), ...refusals },
})

export const change = createRoute({
  method: 'patch',
  path: '/festivals/{id}',
  summary: "Change a festival's name, or the labels and order of its sections",
  request: { params: idParams, body: jsonBody(festivalChangeSchema) },
  responses: done,
})

export const dissolve = createRoute({
  method: 'delete',
  path: '/festivals/{id}',
  summary: 'End a festival, its address and its staff. Its sections stay, as tournaments of their own',
  request: { params: idParams },
  responses: done,
})

export const addSections = createRoute({
  method: 'post',
  path: '/festivals/{id}/sections',
  summary: 'Add existing tournaments or new sections to a festival',
  request: { params: idParams, headers: idempotencyHeaders, body: jsonBody(moreSectionsSchema) },
  responses: { 201: json(z.object({ ids: z.array(z.string()) }), 'The sections, in the order given'), ...refusals },
})

export const takeOut = createRoute({
  method: 'delete',
  path: '/festivals/{id}/sections/{item}',
  summary: 'Take a section out of its festival. It stays, as a tournament of its own',
  request: { params: itemParams },
  responses: done,
})
