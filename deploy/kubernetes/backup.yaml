# A nightly backup of the store that shortener.yaml serves. docs/scheduled-backups.md says how to use it.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: shortener-backups
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 10Gi
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: shortener-backup
spec:
  schedule: "30 3 * * *"
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  failedJobsHistoryLimit: 3
  jobTemplate:
    spec:
      backoffLimit: 2
      # A backup that hangs must fail, or no other would start.
      activeDeadlineSeconds: 21600
      template:
        metadata:
          labels:
            # With the service's own name here, the Service would select this pod.
            app.kubernetes.io/name: shortener-backup
        spec:
          restartPolicy: Never
          automountServiceAccountToken: false
          enableServiceLinks: false
          securityContext:
            runAsNonRoot: true
            runAsUser: 10001
            runAsGroup: 10001
            fsGroup: 10001
            # By default, each mount would make the older backups readable by the group.
            fsGroupChangePolicy: OnRootMismatch
            seccompProfile:
              type: RuntimeDefault
          containers:
            - name: backup
              image: registry.example.com/shortener:1.1.0
              # The number says how many backups are kept.
              command: [/usr/local/bin/shortener-backup, /backups, "14", java, -XX:MaxRAMPercentage=60, -jar, /opt/shortener.jar]
              envFrom:
                - configMapRef:
                    name: shortener
                - secretRef:
                    name: shortener
              resources:
                requests:
                  cpu: 250m
                  memory: 512Mi
                limits:
                  memory: 512Mi
              securityContext:
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities:
                  drop: [ALL]
              volumeMounts:
                - name: backups
                  mountPath: /backups
                - name: temporary
                  mountPath: /data
          volumes:
            - name: backups
              persistentVolumeClaim:
                claimName: shortener-backups
            - name: temporary
              emptyDir: {}
