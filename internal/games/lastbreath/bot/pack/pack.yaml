game: last-breath
title: "The quiet year"
names:
  - { name: "Amara", gender: woman }
  - { name: "Bronwen", gender: woman }
  - { name: "Mei", gender: woman }
  - { name: "Farida", gender: woman }
  - { name: "Ingrid", gender: woman }
  - { name: "Priya", gender: woman }
  - { name: "Rosa", gender: woman }
  - { name: "Maureen", gender: woman }
  - { name: "Zofia", gender: woman }
  - { name: "Yuki", gender: woman }
  - { name: "Leilani", gender: woman }
  - { name: "Esther", gender: woman }
  - { name: "Tomasz", gender: man }
  - { name: "Idris", gender: man }
  - { name: "Kwame", gender: man }
  - { name: "Dennis", gender: man }
  - { name: "Rafael", gender: man }
  - { name: "Hamid", gender: man }
  - { name: "Jun", gender: man }
  - { name: "Callum", gender: man }
  - { name: "Arjun", gender: man }
  - { name: "Mehmet", gender: man }
  - { name: "Tavita", gender: man }
  - { name: "Anatole", gender: man }
  - { name: "Robin", gender: non-binary }
  - { name: "Sasha", gender: non-binary }
  - { name: "Kiran", gender: non-binary }
  - { name: "Ade", gender: non-binary }
  - { name: "Noor", gender: non-binary }
  - { name: "Ren", gender: non-binary }
backgrounds:
  - { name: "paramedic", skills: [medicine, strength], also: ["ambulance", "medic", "emt", "responder"] }
  - { name: "vet", skills: [medicine, outdoors], also: ["veterinarian", "zookeeper", "groomer"] }
  - { name: "pharmacist", skills: [medicine, wits], also: ["chemist", "dentist", "optician", "biologist", "lab technician"] }
  - { name: "dietitian", skills: [medicine, food], also: ["nutritionist", "physio", "physiotherapist"] }
  - { name: "pool lifeguard", skills: [medicine, water], also: ["lifeguard", "coastguard", "diver", "swimmer"] }
  - { name: "plumber", skills: [water, building], also: ["pipefitter", "heating", "drains", "cleaner"] }
  - { name: "carpenter", skills: [building, wits], also: ["joiner", "woodworker", "architect", "surveyor", "kitchen fitter"] }
  - { name: "bricklayer", skills: [building, strength], also: ["builder", "labourer", "mason", "plasterer"] }
  - { name: "roofer", skills: [building, stealth], also: ["scaffolder", "thatcher", "steeplejack"] }
  - {
      name: "school caretaker",
      skills: [building, machines],
      also: ["caretaker", "janitor", "handyman", "electrician"],
      tags: [children],
    }
  - { name: "park ranger", skills: [building, outdoors], also: ["ranger", "forester", "lumberjack", "tree surgeon", "landowner", "survivalist"] }
  - { name: "nurse", skills: [medicine, people], also: ["midwife", "carer", "doctor", "gp", "surgeon", "tattooist", "barber"] }
  - { name: "mechanic", skills: [machines, strength], also: ["welder", "fitter", "machinist", "garage", "stunt", "stuntman", "racing driver", "rally driver", "trucker", "lorry", "truck", "forklift", "crane", "tractor"] }
  - {
      name: "bus driver",
      skills: [machines, people],
      also: ["taxi", "cab", "cabbie", "coach driver", "tram", "chauffeur", "driving instructor"],
      tags: [vehicles],
    }
  - { name: "waterworks engineer", skills: [machines, water], also: ["water engineer", "marine engineer", "sewage", "hydrologist"] }
  - { name: "locksmith", skills: [machines, stealth], also: ["burglar", "thief", "watchmaker", "piano tuner"] }
  - { name: "computer programmer", skills: [machines, wits], also: ["programmer", "web developer", "software", "engineer", "technician", "pilot", "train driver"] }
  - { name: "farmer", skills: [food, outdoors], also: ["shepherd", "farmhand", "gardener", "grower", "pigeon keeper", "fruit picker"] }
  - { name: "cook", skills: [food, people], also: ["chef", "waiter", "waitress", "caterer", "barista", "housewife", "dinner lady"] }
  - { name: "baker", skills: [food, strength], also: ["butcher", "grocer", "miller"] }
  - { name: "brewer", skills: [food, water], also: ["distiller", "publican", "bartender", "winemaker"] }
  - { name: "gamekeeper", skills: [stealth, outdoors], also: ["hunter", "poacher", "trapper", "soldier"] }
  - { name: "night shelf-stacker", skills: [food, stealth], also: ["cashier", "shopkeeper", "retail", "supermarket"] }
  - { name: "trawler deckhand", skills: [water, outdoors], also: ["fisherman", "fisher", "sailor", "deckhand", "rower"] }
  - { name: "firefighter", skills: [water, strength], also: ["fireman", "firewoman", "rescuer"] }
  - { name: "teacher", skills: [people, wits], also: ["lecturer", "tutor", "professor", "student", "lawyer", "solicitor", "social worker", "newsreader", "interpreter", "medium", "nun", "officer", "call handler", "schoolgirl"] }
  - { name: "librarian", skills: [wits, stealth], also: ["archivist", "writer", "accountant", "clerk", "journalist", "analyst", "crossword setter", "registrar", "astronomer", "photographer", "pensioner"] }
  - { name: "postal worker", skills: [outdoors, people], also: ["postman", "postwoman", "postie", "courier", "delivery", "traffic warden"] }
  - { name: "removals porter", skills: [strength, wits], also: ["mover", "porter", "warehouse", "docker", "van driver", "removals"] }
  - { name: "store detective", skills: [stealth, people], also: ["police", "detective", "security", "guard", "prison", "doorman"] }
hobbies:
  - { name: "first aid", skills: [medicine], also: ["cpr", "lifesaving", "bandaging"] }
  - { name: "herbal remedies", skills: [medicine], also: ["herbs", "herbalism", "massage"] }
  - { name: "woodwork", skills: [building], also: ["diy", "carpentry", "whittling"] }
  - { name: "sewing", skills: [building], also: ["knitting", "crochet", "quilting"] }
  - { name: "amateur radio", skills: [machines], also: ["radio", "electronics", "computers"] }
  - { name: "fixing bicycles", skills: [machines], also: ["bikes", "cars", "tinkering"] }
  - { name: "hillwalking", skills: [outdoors], also: ["hiking", "rambling", "walking"] }
  - { name: "camping", skills: [outdoors], also: ["bushcraft", "scouting", "orienteering"] }
  - { name: "baking", skills: [food], also: ["cooking", "preserving", "pickling"] }
  - { name: "gardening", skills: [food], also: ["allotment", "vegetables", "beekeeping"] }
  - { name: "foraging", skills: [food], also: ["mushrooms", "berries", "brambling"] }
  - { name: "choir", skills: [people], also: ["singing", "music", "guitar"] }
  - { name: "amateur dramatics", skills: [people], also: ["acting", "theatre", "dancing"] }
  - { name: "crosswords", skills: [wits], also: ["puzzles", "reading", "quizzes"] }
  - { name: "chess", skills: [wits], also: ["cards", "games", "poker"] }
  - { name: "weightlifting", skills: [strength], also: ["gym", "weights", "boxing"] }
  - { name: "rugby", skills: [strength], also: ["football", "running", "sport"] }
  - { name: "climbing", skills: [strength], also: ["bouldering", "mountaineering", "caving"] }
  - { name: "birdwatching", skills: [stealth], also: ["birding", "birds", "wildlife"] }
  - { name: "photography", skills: [stealth], also: ["cameras", "sketching", "painting"] }
  - { name: "urban exploring", skills: [stealth], also: ["urbex", "parkour", "lockpicking"] }
  - { name: "fishing", skills: [water], also: ["angling", "crabbing", "flyfishing"] }
  - { name: "wild swimming", skills: [water], also: ["swimming", "diving", "surfing"] }
  - { name: "canoeing", skills: [water], also: ["kayaking", "sailing", "rowing"] }
