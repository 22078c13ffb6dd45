duration-hours =
    { $count ->
        [1] 1 hour
       *[other] { $count } hours
    }
duration-minutes =
    { $count ->
        [1] 1 minute
       *[other] { $count } minutes
    }
duration-seconds =
    { $count ->
        [1] 1 second
       *[other] { $count } seconds
    }
