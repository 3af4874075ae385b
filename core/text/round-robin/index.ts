const en = { refusals: {}, warnings: {}, log: {} }

export const roundRobinText = { en, nl: en, az: en }
