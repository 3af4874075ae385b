import { createRoute } from '@hono/zod-openapi'
import { clubPlayersSchema, mergedSchema, peopleSchema, personSchema } from '../contracts/clubs'
import { done, idParams, itemParams, json, jsonBody, refusals } from './parts'

export const list = createRoute({
  method: 'get',
  path: '/clubs/{id}/players',
  summary: "Read a club's list of players",
  request: { params: idParams },
  responses: { 200: json(clubPlayersSchema, 'In no particular order'), ...refusals },
})

export const merge = createRoute({
  method: 'post',
  path: '/clubs/{id}/players',
  summary: "Add players to a club's list, and update those who are on it",
  request: { params: idParams, body: jsonBody(peopleSchema) },
  responses: { 200: json(mergedSchema, 'How many were added and updated'), ...refusals },
})

export const replace = createRoute({
  method: 'put',
  path: '/clubs/{id}/players/{item}',
  summary: "Replace a player's details on a club's list",
  request: { params: itemParams, body: jsonBody(personSchema) },
  responses: done,
})

export const remove = createRoute({
  method: 'delete',
  path: '/clubs/{id}/players/{item}',
  summary: "Take a player off a club's list",
  request: { params: itemParams },
  responses: done,
})
