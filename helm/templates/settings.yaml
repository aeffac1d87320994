{{- $services := include "vivoxx.services" . | fromYaml }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-settings
data:
  VIVOXX_HOST: 0.0.0.0
  VIVOXX_PORT: {{ quote $services.api.port }}
  VIVOXX_SPEECH_PORT: {{ quote $services.speech.port }}
  VIVOXX_DATA_DIR: /tmp/vivoxx
  VIVOXX_MODELS_DIR: /models
  VIVOXX_URL: http://{{ .Release.Name }}-api:{{ $services.api.port }}
  VIVOXX_SPEECH_URL: http://{{ .Release.Name }}-speech:{{ $services.speech.port }}
  VIVOXX_GATEWAY_URL: {{ quote .Values.gatewayUrl }}
  LIVEKIT_URL: {{ quote .Values.livekitUrl }}
  {{- range $name, $value := .Values.settings }}
  {{ $name }}: {{ quote $value }}
  {{- end }}
