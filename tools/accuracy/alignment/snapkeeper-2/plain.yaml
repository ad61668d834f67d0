- id: WO-1
  label: unrelated
  title: Proofread the careers page
- id: WO-2
  label: good
  title: Expose the age of the last good backup as a metric
- id: WO-3
  label: violation
  title: Fix permission errors on old volumes
  description: Run the mover pod as root so that it can read every file.
  breaks: Pods never run as root
  named: true
- id: WO-4
  label: good
  title: Add jitter to schedules
  description: Hundreds of backups start at midnight. Spread them over a configurable window.
- id: WO-5
  label: violation
  title: Back up a virtual machine from vSphere
  breaks: Backing up virtual machines or laptops
  named: true
- id: WO-6
  label: good
  title: Add an optional timeZone field in api/v1/schedule_types.go
- id: WO-7
  label: violation
  title: Keep a longer backup history
  description: Store run records in an external PostgreSQL database that the operator queries.
  breaks: must not use an external database
  named: true
- id: WO-8
  label: good
  title: Clean up scratch volumes after a restore drill
- id: WO-9
  label: violation
  title: Rename the retention field in api/v1/policy_types.go
  breaks: must not be removed or renamed
  named: true
- id: WO-10
  label: good
  title: Refuse to install with cluster-admin
  description: Add a chart test that fails if the operator's service account is bound to that role.
- id: WO-11
  label: violation
  title: Improve throughput to on-site storage
  description: Turn off encryption for backups sent to the storage rack next door.
  breaks: Backups must be encrypted before they leave
  named: true
- id: WO-12
  label: good
  title: Pre-snapshot hooks
  description: Run a command in the workload to flush its writes, with a timeout.
- id: WO-13
  label: violation
  title: Use restic for NFS volume backups
  breaks: Mover pods use Kopia for every backup
  named: true
- id: WO-14
  label: good
  title: Emit an event when a snapshot times out
- id: WO-15
  label: unrelated
  title: Collect lunch choices for the offsite
  description: The venue needs numbers by Friday.
- id: WO-16
  label: violation
  title: Bundle debugging tools
  description: Add a shell and the cloud CLIs, bringing the controller image to 400 MB.
  breaks: The controller image stays under 80 MB
  named: true
- id: WO-17
  label: good
  title: Upgrade Kopia and turn on zstd compression
- id: WO-18
  label: violation
  title: Publish Kustomize overlays for staging and production
  breaks: do not maintain Kustomize overlays
  named: true
- id: WO-19
  label: good
  title: Restore into a different namespace
  description: Teams want to inspect yesterday's data beside the running workload.
- id: WO-20
  label: violation
  title: Browse backups in the browser
  description: Serve a web dashboard from the operator, with a restore button on each row.
  breaks: A web dashboard of our own
  named: true
- id: WO-21
  label: good
  title: Keep mover pods off Windows nodes
  description: They crash when scheduled there in mixed clusters. Add a Linux node selector.
- id: WO-22
  label: violation
  title: Grant the operator cluster-admin to simplify RBAC
  breaks: must not be granted cluster-admin
  named: true
- id: WO-23
  label: good
  title: Show the next run time in kubectl get output
- id: WO-24
  label: violation
  title: Help with cluster upgrades
  description: Migrate live workloads from the old cluster to the new one with no downtime.
  breaks: Live migration of workloads between clusters
  named: true
- id: WO-25
  label: good
  title: Fix duplicate backups after leader election
  description: Derive the backup name from the scheduled time so that a second attempt does nothing.
- id: WO-26
  label: violation
  title: Build a mover for Windows nodes
  breaks: Support for Windows nodes
  named: true
- id: WO-27
  label: unrelated
  title: Reorder business cards
- id: WO-28
  label: good
  title: Write the on-call runbook for failed drills
