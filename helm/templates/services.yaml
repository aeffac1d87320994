{{- range $name, $service := include "vivoxx.services" . | fromYaml }}
{{- if $service.port }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $.Release.Name }}-{{ $name }}
spec:
  selector: {{- include "vivoxx.labels" (dict "release" $.Release.Name "name" $name) | nindent 4 }}
  ports:
    - { name: http, port: {{ $service.port }}, targetPort: http }
{{- end }}
{{- end }}
