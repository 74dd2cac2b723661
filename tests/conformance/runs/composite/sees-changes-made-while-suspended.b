// A suspended composite sees, when it goes on, what changed meanwhile, even if its caller was suspended in turn.
// events: start end interrupt resume

agent Ann {
  attributes:
    public boolean phoned;
    public boolean paged;
    public boolean urgent;
  activities:
    primitive_activity spend(int seconds) { max_duration: seconds; }
    composite_activity day() {
      activities:
        composite_activity report() {
          workframes:
            workframe write {
              do {
                spend(10);
                conclude((current.phoned = true), fc: 0);
                spend(10);
              }
            }

            workframe hurry {
              priority: 1;
              when((current.urgent = true))
              do { spend(1); }
            }
        }
      workframes:
        workframe desk {
          do { report(); }
        }

        workframe phone {
          priority: 1;
          when((current.phoned = true))
          do {
            spend(5);
            conclude((current.paged = true), fc: 0);
            spend(5);
          }
        }
    }
  workframes:
    workframe work {
      do { day(); }
    }

    workframe pager {
      priority: 1;
      when((current.paged = true))
      do {
        spend(2);
        conclude((current.urgent = true), fc: 0);
      }
    }
}
