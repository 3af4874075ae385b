export const JOB_STATUSES = ['queued', 'working', 'done', 'failed'] as const
type JobStatus = (typeof JOB_STATUSES)[number]

export const isOpen = ({ status }: { status: JobStatus }): boolean => status === 'queued' || status === 'working'
