import { once } from 'node:events'
import { createServer as createHttpServer, type RequestListener } from 'node:http'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import type { Page } from '@playwright/test'
import { test as base } from './hall'
import { expect } from './support'

const LOOPBACK = '127.0.0.1'

const signInPage: RequestListener = (_request, response) =>
  response.writeHead(200, { 'Content-Type': 'text/html' }).end('<!doctype html><h1>Sign in to the hall’s Wi-Fi</h1>')

/**
 * A hall's network: a loopback proxy with an origin of its own in front of a server. Unlike Playwright's routes and
 * `setOffline`, it affects pages, workers and sockets alike. The browser goes on believing that it is online.
 */
export class Network {
  origin = ''
  readonly #server: URL
  readonly #sockets = new Set<Socket>()
  readonly #proxy = createServer((socket) => this.#admit(this.#track(socket)))
  #admit: (socket: Socket) => void = this.#passOn

  constructor(serverOrigin: string) {
    this.#server = new URL(serverOrigin)
  }

  async start() {
    await once(this.#proxy.listen(0, LOOPBACK), 'listening')
    this.origin = `http://${this.#server.hostname}:${(this.#proxy.address() as AddressInfo).port}`
    return this
  }

  /** Every connection breaks, and new ones fail at once. */
  cut() {
    this.#breakAll((socket) => socket.destroy())
  }

  /** Connections stay open, and new ones are taken, but nothing passes. What was sent meanwhile never arrives. */
  hang() {
    this.#admit = (socket) => socket.resume()
    for (const socket of this.#sockets) socket.unpipe().resume()
  }

  /** Requests reach the server, and the connection breaks as each answer begins. */
  loseAnswers() {
    this.#breakAll((browser) => {
      const server = this.#toServer(browser)
      browser.pipe(server).once('data', () => browser.destroy())
    })
  }

  /** Every request is answered in the server's place, by default with a captive portal's page. */
  intercept(answer = signInPage) {
    const standIn = createHttpServer(answer)
    this.#breakAll((socket) => standIn.emit('connection', socket))
  }

  restore() {
    this.#breakAll(this.#passOn)
  }

  dispose() {
    this.cut()
    this.#proxy.close()
  }

  #breakAll(admit: (socket: Socket) => void) {
    this.#admit = admit
    for (const socket of this.#sockets) socket.destroy()
  }

  #track(socket: Socket) {
    this.#sockets.add(socket)
    return socket.on('close', () => this.#sockets.delete(socket)).on('error', () => {})
  }

  #toServer(browser: Socket) {
    const server = this.#track(connect(Number(this.#server.port), LOOPBACK))
    browser.setNoDelay().on('close', () => server.destroy())
    return server.setNoDelay().on('error', () => browser.destroy())
  }

  #passOn(browser: Socket) {
    browser.pipe(this.#toServer(browser)).pipe(browser)
  }
}

/** Here service workers run, and pages and phones reach the server through `network`. `organiser` goes round it. */
export const test = base.extend<{ network: Network }>({
  serviceWorkers: 'allow',
  network: async ({ server }, use) => {
    const network = await new Network(server.origin).start()
    await use(network)
    network.dispose()
  },
  baseURL: ({ network }, use) => use(network.origin),
})

/** A service worker controls a page only once it has kept all its files. */
export async function expectInstalled(page: Page) {
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state)
  await expect.poll(state, { timeout: 60_000 }).toBe('activated')
}

/**
 * A new service worker takes over once the old one has stopped, and a request at that moment starts the old one again.
 * Chromium stops it once more when it is idle, but not under a debugger such as Playwright. This does so in its place.
 */
export async function retireOldWorkers(page: Page) {
  const debug = await page.context().newCDPSession(page)
  const known = new Map()
  debug.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
    for (const version of versions) known.set(version.versionId, version)
    const all = [...known.values()]
    const old = all.find(({ status, runningStatus }) => status === 'activated' && runningStatus === 'running')
    if (!old || !all.some(({ status }) => status === 'installed')) return
    debug.send('ServiceWorker.stopWorker', { versionId: old.versionId }).catch(() => {})
  })
  await debug.send('ServiceWorker.enable')
}
