{{/* What tells the three services apart. Each gets only the keys that it needs. */}}
{{- define "vivoxx.services" -}}
api:
  port: 8080
  readsModels: true
  secrets: [VIVOXX_SECRET_KEY, VIVOXX_SERVICE_KEY, VIVOXX_DATABASE_URL, VIVOXX_SPEECH_KEY, LIVEKIT_API_KEY, LIVEKIT_API_SECRET]
  optionalSecrets: [VIVOXX_REDIS_URL, VIVOXX_API_KEY, VIVOXX_OPERATOR_KEY, VIVOXX_OIDC_CLIENT_SECRET]
speech:
  port: 4650
  readsModels: true
  secrets: [VIVOXX_SPEECH_KEY]
worker:
  secrets: [VIVOXX_SERVICE_KEY, VIVOXX_SPEECH_KEY, VIVOXX_GATEWAY_KEY, LIVEKIT_API_KEY, LIVEKIT_API_SECRET]
  optionalSecrets: [VIVOXX_DEEPGRAM_KEY]
{{- end }}

{{- define "vivoxx.labels" -}}
app.kubernetes.io/name: vivoxx
app.kubernetes.io/instance: {{ .release }}
app.kubernetes.io/component: {{ .name }}
{{- end }}
