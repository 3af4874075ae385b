import { For, type JSX, Show } from 'solid-js'
import {
  articleOf,
  handbookAddress,
  isNamedRule,
  type Reason,
  type RuleId,
  type Topic,
} from '../../../core/systems/dutch/explain/rules'
import type { ExplainText } from '../../../core/systems/dutch/explain/text'
import { ColourStrip } from './ColourStrip'

function statementOf(text: ExplainText, rule: RuleId): string {
  return isNamedRule(rule) ? text.rules[rule] : text.qualityRule(text.criteria[rule][0])
}

/** The article, which opens on what it says. It needs no script. */
export function RuleNote(props: { rule: RuleId; text: ExplainText }): JSX.Element {
  return (
    <Show when={articleOf(props.rule)} keyed>
      {(article) => (
        <details class="rule">
          <summary>{article}</summary>
          <p>
            {statementOf(props.text, props.rule)}{' '}
            <a href={handbookAddress(article)} target="_blank" rel="noreferrer">
              {props.text.handbook}
            </a>
          </p>
        </details>
      )}
    </Show>
  )
}

export function Reasons(props: { reasons: readonly Reason[]; text: ExplainText }): JSX.Element {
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

export function TopicBody(props: { topic: Topic; text: ExplainText }): JSX.Element {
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
                  <ColourStrip chips={history.chips} text={props.text} />
                </dd>
              </>
            )}
          </For>
        </dl>
      </Show>
    </div>
  )
}
