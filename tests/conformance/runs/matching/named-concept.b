// A guard that names a concept reads the same beliefs as all else, also in that concept itself, and also for a map.
// events: start believe forget

group Crew {
  attributes:
    public int order;
    public map stock;
  workframes:
    workframe obey {
      when((Boss.order = 1))
      do { }
    }

    workframe count {
      when(known(Boss.stock))
      do { }
    }
}

agent Boss memberof Crew {
  activities:
    primitive_activity pause() { max_duration: 1; }
    communicate tell() { max_duration: 1; with: Hand; about: send(current.order), send(current.stock); }
  workframes:
    workframe lead {
      do {
        pause();
        conclude((current.order = 1), fc: 0);
        conclude((current.stock(1) = 5), fc: 0);
        tell();
      }
    }
}

agent Hand memberof Crew {
  activities:
    primitive_activity pause() { max_duration: 3; }
    communicate passOn() { max_duration: 1; with: Guest; about: send(<Crew>.order); }
  workframes:
    workframe gossip {
      do {
        pause();
        passOn();
        delete Boss;
      }
    }
}

agent Guest { }
