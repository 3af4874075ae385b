import { For, type JSX, Show } from 'solid-js'
import type { ExplanationsText } from '#locales/explanations'
import type { Citation, Reason, Topic } from '../../../core/systems/explaining/topics'
import { ColourStrip } from './ColourStrip'

/** The number of an article, which unfolds to what it says. It needs no script. */
function RuleNote(props: { rule: Citation; text: ExplanationsText }): JSX.Element {
  return (
    <details class="rule">
      <summary>{props.rule.article}</summary>
      <p>
        {props.rule.statement}{' '}
        <a href={props.rule.url} target="_blank" rel="noreferrer">
          {props.text.handbook}
        </a>
      </p>
    </details>
  )
}

export function Reasons(props: { reasons: readonly Reason[]; text: ExplanationsText }): JSX.Element {
  return (
    <For each={props.reasons}>
      {(reason) => (
        <div class="reason">
          {reason.text}{' '}
          <Show when={reason.rule} keyed>
            {(rule) => <RuleNote rule={rule} text={props.text} />}
          </Show>
        </div>
      )}
    </For>
  )
}

export function TopicBody(props: { topic: Topic; text: ExplanationsText }): JSX.Element {
  return (
    <div class="topic">
      <Reasons reasons={props.topic.reasons} text={props.text} />
      <Show when={props.topic.details}>
        {(details) => (
          <details class="topic-details">
            <summary>{props.text.details}</summary>
            <Reasons reasons={details()} text={props.text} />
          </details>
        )}
      </Show>
      <Show when={props.topic.histories}>
        <dl class="histories">
          <For each={props.topic.histories}>
            {(history) => (
              <>
                <dt>{history.name}</dt>
                <dd>
                  <ColourStrip colours={history.colours} text={props.text} />
                </dd>
              </>
            )}
          </For>
        </dl>
      </Show>
    </div>
  )
}
