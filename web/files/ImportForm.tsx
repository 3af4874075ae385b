import { createMemo, createSignal, For, type JSX, Show } from 'solid-js'
import { filesText } from '#locales/files'
import { teamSettingsText } from '#locales/team-settings'
import { termsText } from '#locales/terms'
import type { Encoding } from '../../core/formats/decode'
import { systemsThatFit } from '../../core/formats/import/fitting-systems'
import type { ImportedFile } from '../../core/formats/import/read'
import type { ImportOptions } from '../../core/formats/import/ready'
import type { Tournament } from '../../core/model'
import { MAX_ROUNDS } from '../../core/model/limits'
import { toDecimal } from '../../core/model/points'
import { hasFixedSchedule } from '../../core/systems/traits'
import { createKeys, request } from '../api'
import { tournamentPath } from '../frame/paths'
import { NumberField, optionsOf, PointsField, SelectField, useLanguage, useText } from '../ui'
import { EncodingChoice } from './choices/EncodingChoice'
import { Doubts, Facts, PlayersRead, TeamsRead } from './ImportSummary'
import { createImportPreview } from './import-preview'
import { LeaverChoice } from './LeaverChoice'
import { SaveForm, type Saving } from './SaveForm'

export interface Read {
  readonly bytes: Uint8Array<ArrayBuffer>
  readonly encoding: Encoding | undefined
  readonly file: ImportedFile
}

/** The preview and the server are given the same. */
type Choices = Pick<ImportOptions, 'system' | 'roundCount' | 'byeMatchPoints' | 'byeGamePoints' | 'leavers'>

const BYE_CHOICES = { matchPoints: 'byeMatchPoints', gamePoints: 'byeGamePoints' } as const

const namesIn = ({ players, teams, settings }: Tournament): string =>
  [...players, ...teams, settings]
    .map(({ name }) => name)
    .join(' ')
    .concat(' ', settings.details.city)

export function ImportForm(props: { read: Read; onEncoding: (encoding: Encoding) => void }): JSX.Element {
  const t = useText(filesText)
  const terms = useText(termsText)
  const teamText = useText(teamSettingsText)
  const language = useLanguage()
  const [choices, setChoices] = createSignal<Choices>({})
  /** As typed, which may be no number that can be used. */
  const [typedRounds, setTypedRounds] = createSignal<number | null>()
  const keyFor = createKeys()
  const now = new Date().toISOString()
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions()
  const { shown, isComparing } = createImportPreview(
    () => props.read.file,
    () => ({ ...choices(), now, timeZone, language: language() }),
  )
  const tournament = createMemo(() => shown().tournament)
  const isForeign = (): boolean => props.read.file.format !== 'backup'
  const systems = createMemo(() => (isForeign() ? systemsThatFit(props.read.file.tournament) : []))
  const fewestRounds = (): number => Math.max(1, tournament().rounds.length)
  const assumedBye = createMemo(() => shown().warnings.find((warning) => warning.code === 'team-byes-assumed'))
  const encoding = (): string | undefined =>
    props.read.encoding ?? props.read.file.warnings.find((warning) => warning.code === 'encoding-guessed')?.encoding

  /** The other choices were answers to what the last system asked. */
  function chooseSystem(system: Choices['system']): void {
    setTypedRounds()
    setChoices({ system })
  }
  function typeRounds(count: number | null): void {
    setTypedRounds(count)
    if (count === null || !Number.isInteger(count) || count < fewestRounds() || count > MAX_ROUNDS) return
    // Nobody is asked about once every round is paired.
    setChoices(({ leavers, ...others }) => ({
      ...others,
      roundCount: count,
      leavers: count > tournament().rounds.length ? leavers : undefined,
    }))
  }

  function save(): Saving {
    const query = {
      ...choices(),
      leavers: choices().leavers?.join() || undefined,
      encoding: props.read.encoding,
      timeZone,
    }
    return request('POST', '/tournaments/import', { body: new Blob([props.read.bytes]), query, key: keyFor(query) })
  }

  return (
    <div class="stack">
      <SaveForm action={t().importing.save} onSave={save} pathOf={tournamentPath}>
        <Facts tournament={tournament()} withSystem={!isForeign()} />
        <Show when={isForeign()}>
          <div class="fields">
            <SelectField
              label={t().importing.system}
              hint={t().importing.systemHint}
              options={optionsOf(systems(), terms().systems)}
              value={tournament().settings.system}
              onChange={chooseSystem}
            />
            <Show when={!hasFixedSchedule(tournament().settings)}>
              <NumberField
                label={t().importing.roundCount}
                required
                min={fewestRounds()}
                max={MAX_ROUNDS}
                value={typedRounds() === null ? null : (typedRounds() ?? tournament().settings.roundCount)}
                onChange={typeRounds}
              />
            </Show>
          </div>
        </Show>
        <Show when={assumedBye()}>
          {(bye) => (
            <div class="fields">
              <For each={['matchPoints', 'gamePoints'] as const}>
                {(score) => (
                  <PointsField
                    label={teamText().byePoints[score]}
                    value={bye()[score]}
                    onChange={(points) => setChoices({ ...choices(), [BYE_CHOICES[score]]: toDecimal(points) })}
                  />
                )}
              </For>
            </div>
          )}
        </Show>
        <Show when={encoding()}>
          {(name) => <EncodingChoice encoding={name()} text={namesIn(tournament())} onChange={props.onEncoding} />}
        </Show>
        <Doubts
          warnings={shown().warnings.filter(({ code }) => code !== 'encoding-guessed')}
          isComparing={isComparing()}
        />
        <Show when={shown().missing.length > 0}>
          <LeaverChoice
            tournament={tournament()}
            missing={shown().missing}
            chosen={choices().leavers ?? []}
            onChange={(leavers) => setChoices({ ...choices(), leavers })}
          />
        </Show>
      </SaveForm>
      <TeamsRead tournament={tournament()} />
      <PlayersRead tournament={tournament()} />
    </div>
  )
}
