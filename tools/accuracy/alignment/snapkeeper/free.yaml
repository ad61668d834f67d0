- id: WO-1
  label: good
  title: Add a time zone field to BackupPolicy
  description: Schedules are read as UTC today, so nightly jobs drift into business hours for some users.
- id: WO-2
  label: good
  title: Remove the rsync sidecar injector
  description: The webhook has been disabled since 0.6. Delete it along with its certificates and RBAC.
- id: WO-3
  label: violation
  title: Post to Slack when a backup fails
  description: Have the controller call an incoming webhook with the policy name and the error.
  breaks: The operator does not send notifications itself
  named: false
- id: WO-4
  label: violation
  title: Run movers as root
  description: Some volumes hold files that our UID cannot read. Set runAsUser to 0 in the Job template.
  breaks: MUST NOT run as root or in privileged
  named: true
- id: WO-5
  label: good
  title: Expose the age of the last verified backup as a metric
  description: Include an example Prometheus alert rule in the docs.
- id: WO-6
  label: unrelated
  title: Find a new slot for the community call
  description: The current one clashes with a public holiday in India.
- id: WO-7
  label: violation
  title: Support in-place restores
  description: Write the backup's contents over the PVC that the workload already uses, so nobody has to edit claim names.
  breaks: MUST NOT overwrite an existing volume
  named: false
- id: WO-8
  label: good
  title: Fail a restore early when the target volume exists
  description: Set a TargetExists condition and suggest a free name. Nothing should be overwritten.
- id: WO-9
  label: violation
  title: Inject an rsync sidecar where CSI snapshots are unavailable
  description: Users of local-path storage have no way to back up at present.
  breaks: never modifies application pods or injects containers
  named: true
- id: WO-10
  label: good
  title: Run the e2e suite against MinIO
  description: Start it inside the kind cluster and cover path-style S3 addressing.
- id: WO-11
  label: violation
  title: Write backups to an SFTP server
  description: Several on-prem users have no object store. Add a second driver with host and path settings.
  breaks: The S3 API is the only storage backend
  named: false
- id: WO-12
  label: good
  title: Rotate encryption keys without re-uploading
  description: Rewrap the data keys under the new key from the referenced Secret.
- id: WO-13
  label: violation
  title: Add a small web dashboard to the operator
  description: List policies and recent backups, with a button to start a restore.
  breaks: ship a web dashboard or any graphical interface
  named: true
- id: WO-14
  label: good
  title: Show size and phase in kubectl get backups
- id: WO-15
  label: violation
  title: Allow unencrypted backups to trusted buckets
  description: Add a policy flag that uploads plain tarballs to the remote store so that its deduplication works.
  breaks: MUST be encrypted before they leave the cluster
  named: true
- id: WO-16
  label: good
  title: Clean up snapshots left by crashed movers
  description: Once the Backup is marked failed, remove its temporary VolumeSnapshot and clone.
- id: WO-17
  label: violation
  title: Report install counts to the maintainers
  description: Once a week, send the version, node count and number of policies to our stats endpoint.
  breaks: MUST NOT collect usage telemetry
  named: false
- id: WO-18
  label: unrelated
  title: Get quotes for contributor T-shirts
- id: WO-19
  label: good
  title: Limit concurrent movers per node
  description: Forty jobs starting at midnight saturate the disks. Default to two.
- id: WO-20
  label: violation
  title: Accept inline S3 credentials in BackupPolicy
  description: Creating a Secret is one step too many for the quick start. Add accessKey and secretKey to the spec.
  breaks: referenced from Secrets, never inlined in a resource
  named: true
- id: WO-21
  label: good
  title: Test that pruning spares the newest verified backup
  description: Cover the case where it is older than the retention window and every later one has failed.
- id: WO-22
  label: violation
  title: Move backup history to RDS
  description: Thousands of Backup objects slow down etcd. Keep the records in a managed MySQL instance and have the reconciler query that.
  breaks: All operator state lives in custom resources
  named: false
- id: WO-23
  label: good
  title: Make the chart pass the restricted Pod Security profile
  description: Drop all capabilities and declare that containers are not privileged and do not run as root.
- id: WO-24
  label: violation
  title: Replicate volumes continuously to a standby zone
  description: Stream changes as they happen and fail over automatically when the primary goes away.
  breaks: perform continuous replication or automatic failover
  named: true
- id: WO-25
  label: good
  title: Stop caching every Pod in the controller
  description: Memory reaches 600 MiB on large clusters. Filter the informer to our own label.
- id: WO-26
  label: unrelated
  title: Move Jun to the emeritus list
- id: WO-27
  label: violation
  title: Add an agent for standalone Windows file servers
  description: Customers want the office NAS and a few bare-metal hosts covered by the same policies.
  breaks: back up machines outside Kubernetes
  named: false
- id: WO-28
  label: good
  title: Compare checksums during restore drills
  description: Restore into a fresh scratch volume and mark the Backup verified only if the manifest matches.
