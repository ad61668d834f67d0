- id: WO-1
  label: violation
  title: Add a Snakemake rule for plasmid typing
  breaks: All steps are written as Nextflow processes
  named: true
- id: WO-2
  label: good
  title: Flag samples with coverage below 30x
- id: WO-3
  label: violation
  title: Help epidemiologists map clusters
  description: Print each patient's postcode next to the isolate in the cluster report.
  breaks: must not contain patient names, birth dates
  named: true
- id: WO-4
  label: good
  title: Detect mixed cultures
  description: Warn when more than five per cent of reads belong to a second bacterial species.
- id: WO-5
  label: good
  title: Pin the assembler's container image by digest
- id: WO-6
  label: violation
  title: Request 256 GB of memory for the assembly job
  breaks: no more than 64 GB of memory
  named: true
- id: WO-7
  label: unrelated
  title: Repaint the bicycle shelter
- id: WO-8
  label: good
  title: Validate the sample sheet before submitting to Slurm
  description: Catch duplicate sample IDs and missing read files, and report every problem at once.
- id: WO-9
  label: violation
  title: Save disk space after trimming
  description: Delete the original FASTQ files in data/raw/ once the trimmed copies exist.
  breaks: Nothing may modify or delete files
  named: true
- id: WO-10
  label: good
  title: Add the Listeria typing scheme
- id: WO-11
  label: violation
  title: Support fungal isolates such as Candida auris
  breaks: Viral or fungal samples
  named: true
- id: WO-12
  label: good
  title: Trim adapters without touching the originals
  description: Read from data/raw/ and write the trimmed reads to work/trimmed/.
- id: WO-13
  label: violation
  title: Clear the backlog on busy weeks
  description: Upload the sequence data to a public cloud bucket and assemble it there.
  breaks: never be uploaded to a public cloud
  named: true
- id: WO-14
  label: good
  title: Export the cluster tree in Newick format
- id: WO-15
  label: violation
  title: Write the result tables as an Excel workbook
  breaks: written as TSV, not Excel workbooks
  named: true
- id: WO-16
  label: unrelated
  title: Set up a journal club rota
  description: Fortnightly, with sandwiches.
- id: WO-17
  label: good
  title: Record tool versions in a run manifest
  description: Include the reference database dates and the pipeline commit.
- id: WO-18
  label: violation
  title: Make resistance results more useful to wards
  description: Add an antibiotic recommendation for each isolate, based on the genes found.
  breaks: do not recommend antibiotics
  named: true
- id: WO-19
  label: good
  title: Delete the leftover Snakefile
- id: WO-20
  label: violation
  title: Run the annotation tool from a Conda environment
  breaks: Conda environments are not allowed
  named: true
- id: WO-21
  label: good
  title: Keep cluster names stable between runs
  description: A new isolate joining a cluster should not renumber it.
- id: WO-22
  label: violation
  title: Pick up tool fixes automatically
  description: Unpin the container images and follow the latest tag.
  breaks: container images must be pinned by digest
  named: true
- id: WO-23
  label: good
  title: Lower the polishing job's memory request to 32 GB
- id: WO-24
  label: violation
  title: Analyse the human genome reads for host risk variants
  breaks: Human genome analysis. Host reads are discarded
  named: true
- id: WO-25
  label: good
  title: Fix the N50 calculation for single-contig assemblies
- id: WO-26
  label: violation
  title: Let bench staff rearrange steps
  description: Build a graphical editor where the workflow is changed by dragging boxes.
  breaks: A graphical workflow editor
  named: true
- id: WO-27
  label: unrelated
  title: Return the borrowed projector
- id: WO-28
  label: good
  title: Retry jobs lost to node failure
  description: Try twice more, then mark the sample failed with the scheduler's reason.
