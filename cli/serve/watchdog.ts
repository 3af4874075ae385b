import { type ChildProcess, spawn } from 'node:child_process'
import { subscribe } from 'node:diagnostics_channel'

/** Its input is a pipe from this process, which closes however this process ends. */
const WATCHDOG = `process.stdin.on('close', () => process.kill(Number(process.argv[1]), 'SIGKILL')).resume()`

function watch(runtime: ChildProcess): void {
  const watchdog = spawn(process.execPath, ['-e', WATCHDOG, String(runtime.pid)], {
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  runtime.once('exit', () => watchdog.kill())
}

/** Miniflare stops its runtime on exit, but not when it is killed: the runtime would keep the port and the data. */
export function endRuntimeWithThisProcess(): void {
  subscribe('child_process', (message) => {
    const child = (message as { process: ChildProcess }).process
    child.once('spawn', () => child.spawnfile !== process.execPath && watch(child))
  })
}
